/* The looks that plugins give their subjects, tick by tick. */
#include <carom/carom.h>

typedef struct {
  const char *name, *rules, *look;
  const char *ticks; /* from tick 1: # where the hero has the look, and . where it has not */
} Case;

/* A dart of kind venom hits the hero in tick 3, and the key w is held in ticks 2 and 3. */
static const char SCENARIO[] =
    "types: {man: {shape: {circle: 1}, health: 99}, dart: {shape: {circle: 9}}}\n"
    "objects: [{type: man, name: hero}]\n"
    "script: [{tick: 3, spawn: {type: dart}}, {tick: 2, press: w}, {tick: 4, release: w}]\n"
    "rules:\n"
    "  - {between: [dart, man], use: damage, with: {kind: venom, max-hits: 1}}\n"
    "  - {for: man, %s}\n";

static const Case CASES[] = {
    {"immunity/total", "use: immunity", "shielded", "########"},
    {"immunity/partial", "use: immunity, with: {from: dart}", "shielded", "........"},
    {"immunity/first", "use: immunity, with: {first: 2}", "shielded", "##......"},
    {"immunity/after-hit", "use: immunity, with: {after-hit: 2}", "shielded", "..###..."},
    {"immunity/cycle", "use: immunity, with: {cycle: [2, 3]}", "shielded", "##...##."},
    {"resist/shield", "use: resist, with: {shield: 1, regen: 1, delay: 2}", "shielded", "##...###"},
    {"status/poison", "use: status, with: {kinds: venom, ticks: 2, damage: 1}", "poisoned",
     "..###..."},
    {"status/slow", "use: status, with: {kinds: venom, ticks: 1, slow: 0.5}", "slowed", "..##...."},
    {"status/named", "use: status, with: {kinds: venom, ticks: 1, look: burning}", "burning",
     "..##...."},
    {"control/thrust", "use: control, with: {forward: w}", "thrusting", ".##....."},
};

static bool hero_has(const CaromWorld *world, const char *look)
{
  CaromObject hero;

  g_assert_true(carom_world_object(world, carom_world_find(world, "hero"), &hero));
  for (size_t i = 0; i < CAROM_MAX_LOOKS; i++)
    if (g_strcmp0(hero.looks[i], look) == 0)
      return true;
  return false;
}

static void test_look(gconstpointer data)
{
  const Case *wanted = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = g_strdup_printf(SCENARIO, wanted->rules);
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(CaromWorld) world = carom_world_parse(text, registry, &error);
  g_autoptr(GString) seen = g_string_new(NULL);

  g_assert_no_error(error);
  while (wanted->ticks[seen->len] && carom_world_step(world, &error))
    g_string_append_c(seen, hero_has(world, wanted->look) ? '#' : '.');
  g_assert_no_error(error);
  g_assert_cmpstr(seen->str, ==, wanted->ticks);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *path = g_strconcat("/looks/", CASES[i].name, NULL);

    g_test_add_data_func(path, &CASES[i], test_look);
  }
  return g_test_run();
}
