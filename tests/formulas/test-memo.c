/* A sum over the world is kept for as long as it is right, and no longer. */
#include <carom/carom.h>

enum { BATS = 200 };

static CaromWorld *world_with(const char *rules)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;
  g_autofree char *text =
      g_strdup_printf("types:\n"
                      "  bat: {shape: {circle: 1}, health: 9, props: {size: 1, seen: 0}}\n"
                      "  dart: {shape: {circle: 1}, velocity: [1000, 0]}\n"
                      "objects:\n"
                      "- {type: bat, at: [5, 0], grid: {columns: %d, step: [5, 0]}}\n"
                      "- {type: dart, name: shot}\n"
                      "rules: [%s]\n",
                      BATS, rules);
  CaromWorld *world = carom_world_parse(text, registry, &error);

  g_assert_no_error(error);
  return world;
}

static void step(CaromWorld *world)
{
  g_assert_true(carom_world_step(world, NULL));
}

static void test_once_a_tick(void)
{
  static const char *const rules[] = {
      "{for: bat, use: modify, with: {health: -1}, if: 'size > mean(bat, size)'}",
      "{for: bat, use: modify, with: {set: {seen: 'sum(bat, size)'}}}",
      "{for: bat, use: modify, with: {counters: {n: 'most(bat, x)'}}}",
      "{for: bat, use: force, with: {along: [0, 'mean(bat, x) / 1000']}}",
      "{for: bat, use: modify, with: {health: '-mean(bat, size)'}}",
      "{for: bat, use: emit, with: {spawn: dart, speed: 'mean(bat, size)', props: {size: 5}}}",
      "{between: [bat, bat], within: 4, use: damage, with: {amount: 'least(bat, size)', every: 1}}",
  };

  for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
    g_autoptr(CaromWorld) world = world_with(rules[i]);

    step(world);
    step(world);
    g_assert_cmpuint(carom_world_work(world, CAROM_WORK_OBJECTS_SUMMED), ==, (uint64_t)2 * BATS);
  }
}

static void test_inside_another(void)
{
  g_autoptr(CaromWorld) world =
      world_with("{for: dart, use: modify, with: {counters: {n: 'sum(bat, x > mean(bat, x))'}}}");

  step(world);
  g_assert_cmpfloat(carom_world_counter(world, "n"), ==, BATS / 2.0);
  g_assert_cmpuint(carom_world_work(world, CAROM_WORK_OBJECTS_SUMMED), ==, (uint64_t)2 * BATS);
}

/* In each, the last bat must see what the rule did to those before it. */
static void test_changes_are_seen(void)
{
  static const struct {
    const char *rules;
    double seen;
  } cases[] = {
      {"{for: bat, use: modify, with: {set: {seen: 'sum(bat, size)'}, add: {size: 1}}}",
       2 * BATS - 1},
      {"{for: bat, use: modify, with: {health: -1, set: {seen: 'sum(bat, health)'}}}", 8 * BATS},
      {"{between: [dart, bat], use: modify, with: {set: {seen: 'sum(bat, health)'}}},"
       "{between: [dart, bat], use: damage}",
       8 * BATS + 1},
      {"{for: bat, use: modify, with: {health: -2}},"
       "{for: bat, use: modify, with: {health: 1, set: {seen: 'sum(bat, health)'}}}",
       8 * BATS},
      {"{for: bat, use: modify, with: {set: {seen: 'most(bat, counter.n)'}, counters: {n: 1}}}",
       BATS - 1},
      {"{for: bat, use: force, with: {along: [0, 'most(bat, speed) + 1']}},"
       "{for: bat, use: modify, with: {set: {seen: vy}}}",
       BATS},
      {"{between: [bat, dart], use: modify, with: {target: self, set: {seen: 'most(dart, x)'}}}",
       5 * BATS - 2},
      {"{between: [dart, bat], use: modify, with: {set: {seen: 'sum(bat, x <= other.x)'}}}", BATS},
      {"{between: [dart, bat], use: modify, with: {set: {seen: 'sum(bat, size)'}, health: -9}}", 1},
  };

  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromWorld) world = world_with(cases[i].rules);

    carom_world_set_name(world, BATS, "last");
    step(world);
    g_assert_cmpfloat_with_epsilon(carom_world_prop(world, BATS, "seen", -1), cases[i].seen, 1e-6);
  }
}

static void test_rewinding(void)
{
  g_autoptr(CaromWorld) world =
      world_with("{for: dart, use: modify, with: {counters: {n: 'sum(bat, size)'}}}");
  g_autoptr(CaromSnapshot) start = carom_world_snapshot(world);

  for (int size = 2; size < 5; size++) {
    carom_world_restore(world, start);
    carom_world_set_prop(world, 1, "size", size);
    step(world);
    g_assert_cmpfloat(carom_world_counter(world, "n"), ==, BATS - 1 + size);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/memo/once-a-tick", test_once_a_tick);
  g_test_add_func("/memo/inside-another", test_inside_another);
  g_test_add_func("/memo/changes-are-seen", test_changes_are_seen);
  g_test_add_func("/memo/rewinding", test_rewinding);
  return g_test_run();
}
