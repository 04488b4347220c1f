/* Reading keys, and guessing how long they are held, against a clock that the test turns. */
#include "terminal/held-keys.h"

#define MILLISECOND 1000
#define TAP (120 * MILLISECOND)

/* The keys in some more bytes, with a sign for those that are known to go down, repeat or go up. */
static void assert_keys(Keyboard *keyboard, int64_t now, const char *bytes, const char *expected)
{
  static const char *const signs[] = {"", "+", "*", "-"};
  g_autoptr(GString) names = g_string_new(NULL);

  g_string_append(keyboard->bytes, bytes);
  for (Key key; keys_next(keyboard, now * MILLISECOND, &key);)
    g_string_append_printf(names, "%s%s%s", names->len ? " " : "", signs[key.action], key.name);
  g_assert_cmpstr(names->str, ==, expected);
}

static void test_plain_keys(void)
{
  g_autoptr(GString) bytes = g_string_new(NULL);
  Keyboard keyboard = {.bytes = bytes};

  assert_keys(&keyboard, 1, "aZ7 \r\t\x7f+", "a z 7 space enter tab backspace +");
  assert_keys(&keyboard, 1, "\033[A\033OB\033[1;2C\033[D", "up down right left");
  assert_keys(&keyboard, 1, "\033[15~\033OP\033qé.", ".");
}

static void test_escape_waits_for_the_rest(void)
{
  g_autoptr(GString) bytes = g_string_new(NULL);
  Keyboard keyboard = {.bytes = bytes};

  assert_keys(&keyboard, 1, "\033", "");
  assert_keys(&keyboard, 30, "[", "");
  assert_keys(&keyboard, 60, "D", "left");
  assert_keys(&keyboard, 500, "\033", "");
  assert_keys(&keyboard, 700, "", "escape");
  assert_keys(&keyboard, 800, "\033[1;", "");
  assert_keys(&keyboard, 999, "", "");
  assert_keys(&keyboard, 999, "q", "q");
}

static void test_key_ups(void)
{
  g_autoptr(GString) bytes = g_string_new(NULL);
  Keyboard keyboard = {.bytes = bytes};

  assert_keys(&keyboard, 1, "\033[?15u\033[97u\033[97;1:2u\033[97;1:3u", "+a *a -a");
  assert_keys(&keyboard, 1, "\033[D\033[1;1:3D\033[32u\033[13u\033[27u",
              "+left -left +space +enter +escape");
  assert_keys(&keyboard, 1, "\033[57441;2u\033[97:65;2u\033[61:43;2u\033[49:33;2u", "+a ++ +1");
  assert_keys(&keyboard, 1, "\033[99;5u\033[99;5:3u", "+ctrl-c -c");
}

static void test_other_layouts(void)
{
  g_autoptr(GString) bytes = g_string_new(NULL);
  Keyboard keyboard = {.bytes = bytes};

  /* Cyrillic, also with Shift and Control; then Dvorak, whose own letters hold. */
  assert_keys(&keyboard, 1, "\033[?15u\033[1081::113u\033[1081::113;1:3u", "+q -q");
  assert_keys(&keyboard, 1, "\033[1092:1060:97;2u\033[1089::99;5u\033[1098:1066:93;2u",
              "+a +ctrl-c +]");
  assert_keys(&keyboard, 1, "\033[111::115u\033[1081u", "+o");
}

static void test_the_keypad(void)
{
  g_autoptr(GString) bytes = g_string_new(NULL);
  Keyboard keyboard = {.bytes = bytes};

  assert_keys(&keyboard, 1, "\033[?15u\033[57399;129u\033[57408;129:3u\033[57409u", "+0 -9 +.");
  assert_keys(&keyboard, 1, "\033[57410u\033[57412u\033[57413u\033[57414u", "+/ +- ++ +enter");
  assert_keys(&keyboard, 1, "\033[57417u\033[57418u\033[57419u\033[57420;1:3u\033[57421u",
              "+left +right +up -down");
}

typedef struct {
  CaromWorld *world;
  HeldKeys held_keys;
  int64_t now;
} Game;

static void game_begin(Game *game, const void *data G_GNUC_UNUSED)
{
  g_autoptr(CaromRegistry) plugins = carom_registry_new();
  g_autoptr(GError) error = NULL;

  game->world = carom_world_parse(
      "ticks: 100000\n"
      "types: {ship: {shape: {circle: 1}}}\n"
      "rules: [{for: ship, use: control, with: {left: left, right: right, forward: space}}]",
      plugins, &error);
  g_assert_no_error(error);
  game->held_keys = held_keys_new(game->world, TAP);
  game->now = G_USEC_PER_SEC;
}

static void game_end(Game *game, const void *data G_GNUC_UNUSED)
{
  held_keys_clear(&game->held_keys);
  carom_world_free(game->world);
}

static void strike(Game *game, const char *name, KeyAction action)
{
  Key key = {.action = action};

  g_strlcpy(key.name, name, sizeof key.name);
  held_keys_update(&game->held_keys, &key, game->now);
}

/* Lets time pass, plays a tick and says whether a key is down. */
static bool is_held_after(Game *game, int milliseconds, const char *name)
{
  game->now += (int64_t)milliseconds * MILLISECOND;
  held_keys_expire(&game->held_keys, game->now);
  g_assert_true(carom_world_step(game->world, NULL));
  return carom_world_is_held(game->world, name);
}

static void hold_down(Game *game, const char *name)
{
  for (int i = 0; i < 20; i++) {
    strike(game, name, KEY_ACTION_TYPED);
    g_assert_true(is_held_after(game, 40, name));
  }
}

static void test_a_tap_is_short(Game *game, const void *data G_GNUC_UNUSED)
{
  strike(game, "left", KEY_ACTION_TYPED);
  g_assert_true(is_held_after(game, 110, "left"));
  g_assert_false(is_held_after(game, 20, "left"));
}

static void test_repeats_hold(Game *game, const void *data G_GNUC_UNUSED)
{
  hold_down(game, "left");
  g_assert_false(is_held_after(game, 60, "left"));
}

static void test_the_opposite_key_takes_over(Game *game, const void *data G_GNUC_UNUSED)
{
  hold_down(game, "left");
  strike(game, "right", KEY_ACTION_TYPED);
  g_assert_false(is_held_after(game, 1, "left"));
  g_assert_true(is_held_after(game, 1, "right"));
}

static void test_firing_does_not_stop_the_ship(Game *game, const void *data G_GNUC_UNUSED)
{
  hold_down(game, "left");
  strike(game, "space", KEY_ACTION_TYPED);
  g_assert_true(is_held_after(game, 300, "left"));
  g_assert_false(is_held_after(game, 200, "left"));
}

static void test_a_key_up_is_believed(Game *game, const void *data G_GNUC_UNUSED)
{
  strike(game, "left", KEY_ACTION_DOWN);
  strike(game, "right", KEY_ACTION_DOWN);
  g_assert_true(is_held_after(game, 5000, "left"));
  strike(game, "left", KEY_ACTION_UP);
  g_assert_false(is_held_after(game, 1, "left"));
  g_assert_true(is_held_after(game, 1, "right"));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/keys/plain", test_plain_keys);
  g_test_add_func("/keys/escape", test_escape_waits_for_the_rest);
  g_test_add_func("/keys/key-ups", test_key_ups);
  g_test_add_func("/keys/other-layouts", test_other_layouts);
  g_test_add_func("/keys/the-keypad", test_the_keypad);
  g_test_add("/holds/tap", Game, NULL, game_begin, test_a_tap_is_short, game_end);
  g_test_add("/holds/repeats", Game, NULL, game_begin, test_repeats_hold, game_end);
  g_test_add("/holds/opposite", Game, NULL, game_begin, test_the_opposite_key_takes_over, game_end);
  g_test_add("/holds/firing", Game, NULL, game_begin, test_firing_does_not_stop_the_ship, game_end);
  g_test_add("/holds/key-up", Game, NULL, game_begin, test_a_key_up_is_believed, game_end);
  return g_test_run();
}
