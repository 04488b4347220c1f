/* Seeded crowds of every shape and mass: what must not change their results, and what must hold. */
#include <carom/carom.h>
#include <math.h>

enum { SEEDS = 4, MANY = 8500 }; /* enough for a second thread */

typedef struct {
  guint32 seed;
  unsigned count;
  double spread;  /* half the side of the square that they start in */
  unsigned kinds; /* how many of the types below */
  bool idle, reversed, mirrored;
} Scene;

static const char *const KINDS[] = {"bat", "ogre", "crate", "rod"};

static const char HEAD[] = "types:\n"
                           "  bat: {shape: {circle: 4}, tags: [mob]}\n"
                           "  ogre: {shape: {circle: 7}, tags: [mob], props: {mass: 5}}\n"
                           "  crate: {shape: {box: [8, 6]}, tags: [mob]}\n"
                           "  rod: {shape: {capsule: [6, 2]}, tags: [mob], props: {mass: 0.5}}\n"
                           "  hero: {shape: {circle: 1}}\n"
                           "rules:\n"
                           "  - {between: [mob, mob], use: crowd}\n";

static CaromWorld *start(Scene scene)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GRand) random = g_rand_new_with_seed(scene.seed);
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) text = g_string_new(HEAD);
  g_autoptr(GError) error = NULL;

  if (!scene.idle)
    g_string_append(text, "  - {for: mob, use: steer, with: {toward: hero}}\n");
  g_string_append(text, "objects:\n");
  for (unsigned i = 0; i < scene.count; i++) {
    double x = scene.spread * g_rand_double_range(random, -1, 1);
    double y = scene.spread * g_rand_double_range(random, -1, 1);

    g_ptr_array_add(lines, g_strdup_printf("  - {type: %s, name: m%u, at: [%.6f, %.6f]}\n",
                                           KINDS[i % scene.kinds], i, scene.mirrored ? -x : x, y));
  }
  for (unsigned i = 0; i < scene.count; i++)
    g_string_append(text, lines->pdata[scene.reversed ? scene.count - 1 - i : i]);
  g_string_append(text, "  - {type: hero}\n");

  CaromWorld *world = carom_world_parse(text->str, registry, &error);

  g_assert_no_error(error);
  return world;
}

static void play(CaromWorld *world, unsigned ticks)
{
  for (unsigned tick = 0; tick < ticks; tick++)
    g_assert_true(carom_world_step(world, NULL));
}

static CaromVec centre_of(const CaromWorld *world, unsigned index)
{
  g_autofree char *name = g_strdup_printf("m%u", index);
  CaromId id = carom_world_find(world, name);

  g_assert_cmpuint(id, !=, 0);
  return (CaromVec){carom_world_get(world, id, CAROM_X), carom_world_get(world, id, CAROM_Y)};
}

static double deepest_overlap(const CaromWorld *world, CaromId id, unsigned count)
{
  double deepest = 0;
  CaromTouch touch;

  for (CaromId other = 1; other <= count; other++)
    if (other != id && carom_world_measure(world, id, other, &touch))
      deepest = fmax(deepest, touch.depth);
  return deepest;
}

/* Only rounding differs, but a crowd magnifies that, so the runs are short. */
static void test_order_and_mirroring(void)
{
  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    Scene scene = {seed, 80, 60, G_N_ELEMENTS(KINDS)}, other = scene;

    other.reversed = true;
    other.mirrored = seed % 2;

    g_autoptr(CaromWorld) one = start(scene);
    g_autoptr(CaromWorld) two = start(other);

    play(one, 15);
    play(two, 15);
    for (unsigned i = 0; i < scene.count; i++) {
      CaromVec a = centre_of(one, i), b = centre_of(two, i);

      g_assert_cmpfloat_with_epsilon(a.x, other.mirrored ? -b.x : b.x, 1e-6);
      g_assert_cmpfloat_with_epsilon(a.y, b.y, 1e-6);
    }
  }
}

static void test_snapshots(void)
{
  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(CaromWorld) world = start((Scene){seed, 60, 50, G_N_ELEMENTS(KINDS)});
    g_autoptr(CaromWorld) fresh = carom_world_new(carom_world_scenario(world));

    play(world, 5 * seed);

    g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(world);

    play(world, 10);
    g_assert_true(carom_world_restore(fresh, snapshot));
    g_assert_cmpuint(carom_world_hash(fresh), !=, carom_world_hash(world));
    play(fresh, 10);
    g_assert_cmpuint(carom_world_hash(fresh), ==, carom_world_hash(world));
  }
}

static void test_threads(void)
{
  g_autoptr(CaromWorld) one = start((Scene){1, MANY, 500, 2});
  g_autoptr(CaromWorld) two = carom_world_new(carom_world_scenario(one));

  carom_world_set_threads(one, 1);
  carom_world_set_portable(one, TRUE);
  carom_world_set_threads(two, 3);
  play(one, 4);
  play(two, 4);
  g_assert_cmpuint(carom_world_hash(one), ==, carom_world_hash(two));
}

static void test_those_at_one_place_part(void)
{
  for (unsigned kinds = 1; kinds <= G_N_ELEMENTS(KINDS); kinds++)
    for (unsigned count = 2; count <= 32; count *= 4) {
      g_autoptr(CaromWorld) world = start((Scene){1, count, 0, kinds, .idle = true});

      play(world, 300);
      for (unsigned i = 0; i < count; i++) {
        g_assert_cmpfloat(deepest_overlap(world, i + 1, count), <, 0.05);
        g_assert_cmpfloat(hypot(centre_of(world, i).x, centre_of(world, i).y), <, 60);
        g_assert_cmpfloat(carom_world_get(world, i + 1, CAROM_VX), ==, 0);
      }
    }
}

/* Packed without a gap, 150 would be 34 from the centre on average. */
static void test_a_horde_packs_tight_and_stands(void)
{
  enum { COUNT = 150 };

  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(CaromWorld) world = start((Scene){seed, COUNT, 90, 1});
    double overlap = 0, distance = 0, travel = 0;
    CaromVec before[COUNT];

    play(world, 250);
    for (unsigned i = 0; i < COUNT; i++)
      before[i] = centre_of(world, i);
    play(world, 1);
    for (unsigned i = 0; i < COUNT; i++) {
      CaromVec at = centre_of(world, i);

      overlap += deepest_overlap(world, i + 1, COUNT) / COUNT;
      distance += hypot(at.x, at.y) / COUNT;
      travel += hypot(at.x - before[i].x, at.y - before[i].y) / COUNT;
    }
    g_assert_cmpfloat(overlap, <, 0.8);
    g_assert_cmpfloat(distance, <, 38);
    g_assert_cmpfloat(travel, <, 0.05);
  }
}

static uint64_t pairs_tested_by_steering(unsigned heroes)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autofree char *text =
      g_strdup_printf("types: {bat: {shape: {circle: 1}}, hero: {shape: {circle: 1}}}\n"
                      "rules: [{for: bat, use: steer, with: {toward: hero, range: 900}}]\n"
                      "objects:\n"
                      "  - {type: bat, scatter: {count: 1000, area: [0, 0, 1000, 1000]}}\n"
                      "  - {type: hero, scatter: {count: %u, area: [0, 0, 1000, 1000]}}\n",
                      heroes);
  g_autoptr(CaromWorld) world = carom_world_parse(text, registry, NULL);

  g_assert_nonnull(world);
  play(world, 1);
  return carom_world_work(world, CAROM_WORK_PAIRS_TESTED);
}

static void test_few_targets_need_no_search(void)
{
  g_assert_cmpuint(pairs_tested_by_steering(40), >=, 1000);
  g_assert_cmpuint(pairs_tested_by_steering(3), <, 100);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/crowds/order-and-mirroring", test_order_and_mirroring);
  g_test_add_func("/crowds/snapshots", test_snapshots);
  g_test_add_func("/crowds/threads", test_threads);
  g_test_add_func("/crowds/those-at-one-place-part", test_those_at_one_place_part);
  g_test_add_func("/crowds/a-horde-packs-tight-and-stands", test_a_horde_packs_tight_and_stands);
  g_test_add_func("/crowds/few-targets-need-no-search", test_few_targets_need_no_search);
  return g_test_run();
}
