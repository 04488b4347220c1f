/* What holds of every run. */
#include "chance.h"
#include "melee.h"

enum { SEEDS = 20, CROWD = 160 };

typedef struct {
  GHashTable *living, *touching;
  CaromId last_id;
  int64_t tick;
  double time;
} Ledger;

static char *name_of_contact(CaromId a, CaromId b, double within)
{
  return g_strdup_printf("%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %g", a, b, within);
}

static void audit(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *data)
{
  Ledger *ledger = data;
  g_autofree char *contact = name_of_contact(event->a, event->b, event->within);

  g_assert_true(event->tick > ledger->tick || event->time >= ledger->time);
  ledger->tick = event->tick;
  ledger->time = event->time;

  if (event->kind == CAROM_EVENT_SPAWN) {
    g_assert_cmpuint(event->id, ==, ++ledger->last_id);
    g_hash_table_add(ledger->living, GSIZE_TO_POINTER(event->id));
  } else if (event->kind == CAROM_EVENT_DEATH) {
    g_assert_true(g_hash_table_remove(ledger->living, GSIZE_TO_POINTER(event->id)));
  } else if (event->kind == CAROM_EVENT_HIT) {
    g_assert_true(g_hash_table_contains(ledger->living, GSIZE_TO_POINTER(event->target)));
  } else if (event->kind == CAROM_EVENT_BEGIN) {
    g_assert_true(g_hash_table_contains(ledger->living, GSIZE_TO_POINTER(event->a)));
    g_assert_true(g_hash_table_contains(ledger->living, GSIZE_TO_POINTER(event->b)));
    g_assert_true(g_hash_table_add(ledger->touching, g_steal_pointer(&contact)));
  } else if (event->kind == CAROM_EVENT_END) {
    g_assert_true(g_hash_table_remove(ledger->touching, contact));
  }
}

static void test_one_end_a_begin_and_one_death_a_life(void)
{
  uint32_t kinds_seen = 0;

  for (uint32_t seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(CaromScenario) scenario = melee_new(seed, CROWD);
    g_autoptr(CaromWorld) world = carom_world_new(scenario);
    g_autoptr(GHashTable) living = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) touching = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Ledger ledger = {living, touching};
    CaromId id;

    carom_world_listen(world, CAROM_EVENT_ALL, audit, &ledger);
    while (carom_world_step(world, NULL))
      g_assert_cmpuint(g_hash_table_size(living), ==, carom_world_count(world, NULL));
    g_assert_no_error(carom_world_error(world));
    while (carom_world_read_positions(world, 0, &id, NULL, 1))
      g_assert_true(carom_world_kill(world, id, NULL));
    g_assert_cmpuint(g_hash_table_size(touching), ==, 0);
    g_assert_cmpuint(g_hash_table_size(living), ==, 0);
    for (uint32_t kind = 1; kind <= CAROM_EVENT_BECOME; kind <<= 1)
      kinds_seen |= carom_world_event_total(world, kind) > 20 ? kind : 0;
  }
  g_assert_cmphex(kinds_seen, ==, 2 * CAROM_EVENT_BECOME - 1);
}

static void test_a_snapshot_goes_on_to_the_same_events(void)
{
  for (uint32_t seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(CaromScenario) scenario = melee_new(seed, CROWD);
    g_autoptr(CaromWorld) world = carom_world_new(scenario);
    g_autoptr(CaromWorld) fresh = carom_world_new(scenario);

    while (carom_world_tick(world) < seed - 1)
      g_assert_true(carom_world_step(world, NULL));

    g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(world);
    g_autofree char *original = melee_digest(world);

    g_assert_true(carom_world_restore(world, snapshot));
    g_assert_true(carom_world_restore(fresh, snapshot));

    g_autofree char *rewound = melee_digest(world);
    g_autofree char *copied = melee_digest(fresh);

    g_assert_cmpstr(rewound, ==, original);
    g_assert_cmpstr(copied, ==, original);
  }
}

static void ask_about(const CaromWorld *world, const CaromEvent *event, void *data G_GNUC_UNUSED)
{
  g_array_unref(carom_world_in_circle((CaromWorld *)world, "body", event->at, 10));
}

static void test_looking_changes_nothing(void)
{
  for (uint32_t seed = 1; seed <= SEEDS; seed += 3) {
    g_autoptr(CaromScenario) scenario = melee_new(seed, CROWD);
    g_autoptr(CaromWorld) alone = carom_world_new(scenario);
    g_autoptr(CaromWorld) watched = carom_world_new(scenario);

    carom_world_listen(watched, CAROM_EVENT_SPAWN | CAROM_EVENT_DEATH, ask_about, NULL);
    g_free(melee_digest(watched));
    while (carom_world_step(alone, NULL))
      continue;
    g_assert_cmphex(carom_world_hash(alone), ==, carom_world_hash(watched));
  }
}

/* Hard discs that all bounce, several times a tick: a missed or a stale contact after a deflection
 * would leave two of them overlapping, or one outside. */
static void test_deflected_paths_are_swept_again(void)
{
  g_autoptr(CaromScenario) scenario = load_scenario(
      "ticks: 40\nworld: {size: [100, 100], edges: bounce}\n"
      "types: {disc: {shape: {circle: 2}}}\nrules: [{between: [disc, disc], use: bounce}]\n"
      "objects:\n"
      "  - {type: disc, at: [10, 10], velocity: [31, 17], grid: {columns: 9, rows: 4, step: [10, "
      "10]}}\n"
      "  - {type: disc, at: [11, 50], velocity: [-3, -40], grid: {columns: 9, rows: 4, step: [10, "
      "10]}}\n");
  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  CaromVec at[72];

  while (carom_world_step(world, NULL)) {
    g_assert_cmpuint(carom_world_read_positions(world, 0, NULL, at, 72), ==, 72);
    for (size_t i = 0; i < 72; i++) {
      g_assert_cmpfloat(fmax(fabs(at[i].x - 50), fabs(at[i].y - 50)), <=, 48 + 1e-9);
      for (size_t k = 0; k < i; k++)
        g_assert_cmpfloat(vec_length(vec_sub(at[i], at[k])), >=, 4 - 1e-9);
    }
  }
  g_assert_cmpuint(carom_world_event_total(world, CAROM_EVENT_BEGIN), >, 72 * 40);
}

static void test_the_named_dead_stop_ageing(void)
{
  g_autoptr(CaromScenario) scenario =
      load_scenario("ticks: 9\ntypes: {fly: {shape: {circle: 1}, lifetime: 4}}\nobjects: [{type: "
                    "fly, name: may}]\n");
  g_autoptr(CaromWorld) world = carom_world_new(scenario);

  while (carom_world_step(world, NULL))
    continue;
  g_assert_cmpfloat(carom_world_get(world, carom_world_find(world, "may"), CAROM_AGE), ==, 4);
}

/* 10,000 circles of diameter 2 over a wrapped square 560 wide, all at speed 0.5. */
static void test_the_gas_formulas(void)
{
  enum { TICKS = 40 };
  const double pairs = 10000.0 * 9999 / 2, area = 560 * 560;
  const double overlaps = pairs * G_PI * 4 / area, begins = pairs * 4 * (4 * 0.5 / G_PI) / area;
  g_autoptr(CaromScenario) scenario =
      load_scenario("world: {size: [560, 560], edges: wrap}\ntypes: {atom: {shape: {circle: 1}}}\n"
                    "rules: [{between: [atom, atom], use: tally}]\n"
                    "objects: [{type: atom, scatter: {count: 10000, speed: 0.5}}]\n");
  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  double at_first = 0, later = 0;

  carom_world_record(world, CAROM_EVENT_BEGIN);
  for (int tick = 0; tick < TICKS; tick++) {
    g_assert_true(carom_world_step(world, NULL));
    for (CaromEvent event; carom_world_next_event(world, &event);)
      *(tick == 0 && event.time == 0 ? &at_first : &later) += 1;
  }

  /* Both are Poisson counts, held to three standard deviations. */
  g_assert_cmpfloat_with_epsilon(at_first, overlaps, 3 * sqrt(overlaps));
  g_assert_cmpfloat_with_epsilon(later, TICKS * begins, 3 * sqrt(TICKS * begins));
}

static CaromVec place_of_last(const char *extra_rule, const char *extra_objects)
{
  g_autofree char *yaml = g_strdup_printf(
      "world: {seed: 7}\ntypes: {egg: {shape: {circle: 1}, lifetime: 1}, bird: {shape: {circle: "
      "1}},"
      " weed: {shape: {circle: 1}, lifetime: 1}}\n"
      "rules: [%s{for: egg, use: spawn-on-death, with: {spawn: bird, offset: 9, random: true}}]\n"
      "objects: [%s{type: egg, scatter: {count: 3, area: [0, 0, 100, 100]}}]\n",
      extra_rule, extra_objects);
  g_autoptr(CaromScenario) scenario = load_scenario(yaml);
  g_autoptr(CaromWorld) world = carom_world_new(scenario);

  g_assert_true(carom_world_step(world, NULL));

  CaromId last = carom_world_event_total(world, CAROM_EVENT_SPAWN);

  return (CaromVec){carom_world_get(world, last, CAROM_X), carom_world_get(world, last, CAROM_Y)};
}

/* Every release must keep these numbers, which come through a scatter's stream and a rule's. */
static void test_each_seed_keeps_its_numbers(void)
{
  CaromVec plain = place_of_last("", "");
  CaromVec crowded =
      place_of_last("{for: weed, use: spawn-on-death, with: {spawn: bird, random: true}}, ",
                    "{type: weed, scatter: {count: 5, area: [0, 0, 100, 100]}}, ");

  g_assert_true(vec_equal(plain, crowded));
  g_assert_cmpfloat_with_epsilon(plain.x, 48.59471239086011, 1e-9);
  g_assert_cmpfloat_with_epsilon(plain.y, 10.81293444599796, 1e-9);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ticks/one-end-a-begin-and-one-death-a-life",
                  test_one_end_a_begin_and_one_death_a_life);
  g_test_add_func("/ticks/a-snapshot-goes-on-to-the-same-events",
                  test_a_snapshot_goes_on_to_the_same_events);
  g_test_add_func("/ticks/looking-changes-nothing", test_looking_changes_nothing);
  g_test_add_func("/ticks/deflected-paths-are-swept-again", test_deflected_paths_are_swept_again);
  g_test_add_func("/ticks/the-named-dead-stop-ageing", test_the_named_dead_stop_ageing);
  g_test_add_func("/ticks/the-gas-formulas", test_the_gas_formulas);
  g_test_add_func("/ticks/each-seed-keeps-its-numbers", test_each_seed_keeps_its_numbers);
  return g_test_run();
}
