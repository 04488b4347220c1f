/* Every example and case, played twice: once unbroken, and once passed from world to world through
 * saves. With `-m thorough` that is at every tick, to the end. */
#include "saves.h"

enum { EVERY_TICK_UNTIL = 12, THEN_EVERY = 23, MOST_TICKS = 300 };

typedef struct {
  CaromWorld *world;
  CaromChecks *checks;
  GString *events;
} Player;

static void hear(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *events)
{
  carom_event_append_json(event, events);
}

static Player player_new(CaromScenario *scenario)
{
  Player player = {carom_world_new(scenario), .events = g_string_new(NULL)};

  player.checks = carom_checks_new(player.world);
  carom_world_listen(player.world, CAROM_EVENT_ALL, hear, player.events);
  return player;
}

static void player_clear(Player *player)
{
  carom_checks_free(player->checks);
  carom_world_free(player->world);
  g_string_free(player->events, TRUE);
}

static bool step(Player *player)
{
  g_string_truncate(player->events, 0);
  if (!carom_world_step(player->world, NULL))
    return false;
  carom_checks_update(player->checks);
  return true;
}

static void pass_on(Player *player, CaromScenario *scenario)
{
  Player next = player_new(scenario);
  g_autoptr(GBytes) save = save_of(player->world);

  resume(next.world, save);

  g_autoptr(GBytes) again = save_of(next.world);

  g_assert_cmphex(carom_world_hash(next.world), ==, carom_world_hash(player->world));
  g_assert_true(g_bytes_equal(save, again));
  player_clear(player);
  *player = next;
}

static void assert_same_verdicts(Player *unbroken, Player *broken)
{
  const CaromCheck *check;

  g_assert_cmpuint(carom_checks_finish(broken->checks, TRUE), ==,
                   carom_checks_finish(unbroken->checks, TRUE));
  for (size_t i = 0; (check = carom_checks_get(unbroken->checks, i)); i++) {
    g_assert_cmpint(carom_checks_get(broken->checks, i)->status, ==, check->status);
    g_assert_cmpint(carom_checks_get(broken->checks, i)->tick, ==, check->tick);
    g_assert_cmpstr(carom_checks_get(broken->checks, i)->actual, ==, check->actual);
  }
  for (uint32_t rule = 1; carom_scenario_rule(carom_world_scenario(broken->world), rule); rule++)
    g_assert_cmpuint(carom_world_rule_firings(broken->world, rule), ==,
                     carom_world_rule_firings(unbroken->world, rule));
}

static void test_file(const void *path)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(CaromScenario) scenario = carom_scenario_load(path, registry, NULL, NULL);

  if (!scenario) {
    g_test_skip("it does not load by itself in this build");
    return;
  }

  Player unbroken = player_new(scenario), broken = player_new(scenario);

  carom_world_start(unbroken.world, NULL);
  for (int tick = 0; !carom_world_error(unbroken.world); tick++) {
    if (tick <= EVERY_TICK_UNTIL || tick % THEN_EVERY == 0 || g_test_thorough() ||
        carom_world_is_over(unbroken.world))
      pass_on(&broken, scenario);
    if (carom_world_is_over(unbroken.world) || (tick == MOST_TICKS && !g_test_thorough()))
      break;
    g_assert_cmpint(step(&broken), ==, step(&unbroken));
    g_assert_cmpstr(broken.events->str, ==, unbroken.events->str);
  }
  g_assert_cmphex(carom_world_hash(broken.world), ==, carom_world_hash(unbroken.world));
  assert_same_verdicts(&unbroken, &broken);
  player_clear(&unbroken);
  player_clear(&broken);
}

static void add_folder(const char *name)
{
  g_autofree char *path = g_build_filename(g_getenv("CAROM_SOURCE"), name, NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

  for (const char *entry; folder && (entry = g_dir_read_name(folder));) {
    g_autofree char *inner = g_strconcat(name, "/", entry, NULL);
    g_autofree char *test = g_strconcat("/", inner, NULL);

    if (g_str_has_suffix(entry, ".yaml"))
      g_test_add_data_func_full(test, g_build_filename(path, entry, NULL), test_file, g_free);
    else
      add_folder(inner);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_assert_nonnull(g_getenv("CAROM_SOURCE"));
  add_folder("data/examples");
  add_folder("tests/cases");
  add_folder("tests/saves");
  return g_test_run();
}
