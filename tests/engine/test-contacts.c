/* What the grid finds, against testing every pair in every image of a wrapped world. */
#include "chance.h"
#include "geometry/approach.h"

enum { TYPES = 6, TICKS = 5 };

typedef struct {
  double size; /* of the square that the objects are in */
  double away; /* how far that is from 0, 0 */
  bool wrap, sweep, still;
  bool scattered; /* the objects are in three such squares, `away` apart */
  bool slanting;  /* long thin shapes and fast objects, among many small ones */
  Vec drift;      /* that most objects share */
} Scene;

static void write_rules(GRand *random, GString *yaml)
{
  static const char *const sides[] = {"t0", "t1", "t2", "t3", "t4", "t5", "odd", "[t0, t4]", "any"};

  g_string_append(yaml, "rules:\n");
  for (int rule = g_rand_int_range(random, 1, 7); rule > 0; rule--) {
    const char *first = sides[g_rand_int_range(random, 0, G_N_ELEMENTS(sides))];
    const char *second = sides[g_rand_int_range(random, 0, G_N_ELEMENTS(sides))];

    g_string_append_printf(yaml, "  - {between: [%s, %s], use: tally, within: %d}\n", first, second,
                           g_rand_boolean(random) ? 0 : g_rand_int_range(random, 0, 3));
  }
}

static void write_object(GRand *random, Scene scene, int type, bool still, GString *yaml)
{
  double away = scene.scattered ? scene.away * g_rand_int_range(random, -1, 2) : scene.away;
  Vec at = vec_add(chance_vec(random, scene.size / 2), (Vec){away, away});
  Vec velocity = chance_vec(random, still ? 0 : g_rand_int_range(random, 0, 20) ? 2 : 150);
  double scale = g_rand_int_range(random, 0, 40) ? chance_between(random, 0.1, 2) : 30;
  int angle = g_rand_int_range(random, 0, 360), spin = still ? 0 : g_rand_int_range(random, -1, 2);

  if (g_rand_int_range(random, 0, 8) > 0)
    velocity = vec_add(velocity, scene.drift);
  g_string_append_printf(yaml,
                         "  - {type: t%d, at: [%.17g, %.17g], velocity: [%g, %g], scale: %g, "
                         "angle: %d, spin: %d, ghost: %s}\n",
                         type, at.x, at.y, velocity.x, velocity.y, scale, angle, spin * 25,
                         g_rand_int_range(random, 0, 20) ? "false" : "true");
}

static void write_slanting(GRand *random, Scene scene, GString *yaml)
{
  static const char *const rules[] = {
      "{between: [t0, long], use: tally}", "{between: [any, any], use: tally}",
      "{between: [[t0, t1], [t2, t3, t4, t5]], use: tally, within: 1}",
      "{between: [t0, t1], use: tally, within: 2}, {between: [t0, long], use: tally}"};
  const int long_ones = g_rand_boolean(random) ? 5 : 15;

  g_string_append_printf(
      yaml,
      "  t0: {shape: {circle: 0.4}}\n"
      "  t1: {tags: [long], shape: {box: [90, 0.2]}}\n"
      "  t2: {tags: [long], shape: {capsule: [70, 0.5]}}\n"
      "  t3: {tags: [long], shape: {polygon: [[3, 2], [60, 50], [58, 50], [30, 25.5]]}}\n"
      "  t4: {tags: [long], shape: {circle: 0.3}}\n"
      "  t5: {tags: [long], shape: {box: [1, 0.5]}}\n"
      "rules: [%s]\nobjects:\n",
      rules[scene.wrap ? 0 : g_rand_int_range(random, 0, G_N_ELEMENTS(rules))]);
  for (int i = 0; i < 200; i++) {
    const int type = i < long_ones ? 1 + i % 5 : 0;
    Vec at = vec_add(chance_vec(random, scene.size / 2), (Vec){scene.away, scene.away});
    Vec velocity = vec_add(scene.drift, chance_vec(random, type > 3 ? 60 : i % 2));

    g_string_append_printf(
        yaml,
        "  - {type: t%d, at: [%.17g, %.17g], velocity: [%g, %g], angle: %d, spin: %d, scale: %g}\n",
        type, at.x, at.y, velocity.x, velocity.y, g_rand_int_range(random, 0, 360), i % 3 * 20,
        type == 0 && i % 20 == 0 ? chance_between(random, 1, 40) : 1);
  }
}

static CaromScenario *make_scenario(GRand *random, Scene scene)
{
  g_autoptr(GString) yaml = g_string_new(NULL);

  g_string_printf(yaml, "world: {sweep: %s, size: [%g, %g], edges: %s}\ntypes:\n",
                  scene.sweep ? "true" : "false", scene.size, scene.size * 0.75,
                  scene.wrap ? "wrap" : "open");
  if (scene.slanting) {
    write_slanting(random, scene, yaml);
    return load_scenario(yaml->str);
  }
  for (int type = 0; type < TYPES; type++) {
    g_string_append_printf(yaml, "  t%d: {tags: [%s], shape: ", type, type % 2 ? "odd" : "even");
    chance_shape_yaml(random, 2, yaml);
    g_string_append(yaml, "}\n");
  }
  if (scene.still)
    g_string_append(yaml, "rules: [{between: [odd, t0], use: tally, within: 1}]\n");
  else
    write_rules(random, yaml);
  g_string_append(yaml, "objects:\n");
  for (int i = 0; i < (scene.still ? 300 : scene.size > 30 ? 90 : 12); i++) {
    int type = !scene.still ? i % TYPES : i < 3 ? 0 : i % 3 * 2 + 1;

    write_object(random, scene, type, scene.still && type != 0, yaml);
  }
  return load_scenario(yaml->str);
}

static bool ever_meet(Scene scene, const CaromObject *a, const CaromObject *b, double within)
{
  Approach approach = {pose_make(a->shape, a->angle + a->spin, a->scale),
                       pose_make(b->shape, b->angle + b->spin, b->scale)};
  Vec offset = vec_sub(b->at, a->at), travel = vec_sub(b->velocity, a->velocity);
  double reach = a->shape->outer * a->scale + b->shape->outer * b->scale + within;
  int images = scene.wrap ? 1 + (int)((reach + vec_length(travel)) / (scene.size * 0.75) + 1) : 0;

  if (scene.sweep)
    approach.travel = travel;
  else
    offset = vec_sub(vec_add(b->at, b->velocity), vec_add(a->at, a->velocity));
  for (int row = -images; row <= images; row++) {
    for (int column = -images; column <= images; column++) {
      approach.offset = vec_add(offset, (Vec){column * scene.size, row * scene.size * 0.75});
      if (approach_meet(&approach, within).time != NEVER)
        return true;
    }
  }
  return false;
}

static bool is_paired(const CaromScenario *scenario, CaromType a, CaromType b, double within)
{
  g_autoptr(GArray) cell = carom_scenario_cell(scenario, a, b);

  for (unsigned i = 0; i < cell->len; i++)
    if (carom_scenario_rule(scenario, g_array_index(cell, CaromMatch, i).rule)->within == within)
      return true;
  return false;
}

static GArray *try_every_pair(Scene scene, const CaromWorld *world)
{
  GArray *contacts = g_array_new(FALSE, FALSE, sizeof(CaromContact));
  size_t count = carom_world_count(world, NULL);
  g_autofree CaromObject *objects = g_new(CaromObject, count);
  bool paired[TYPES][TYPES][3];

  for (int i = 0; i < TYPES * TYPES * 3; i++)
    paired[i / 3 / TYPES][i / 3 % TYPES][i % 3] =
        is_paired(carom_world_scenario(world), i / 3 / TYPES + 1, i / 3 % TYPES + 1, i % 3);
  carom_world_read_objects(world, 0, objects, count);
  for (const CaromObject *a = objects; a < objects + count; a++) {
    for (const CaromObject *b = a + 1; b < objects + count; b++) {
      for (int within = 0; within < 3 && !a->ghost && !b->ghost; within++) {
        CaromContact contact = {a->id, b->id, within};

        if (paired[a->type - 1][b->type - 1][within] && ever_meet(scene, a, b, within))
          g_array_append_val(contacts, contact);
      }
    }
  }
  return contacts;
}

static void test_scene(const void *data)
{
  const Scene *scene = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(g_test_get_path()));
  size_t found = 0;

  for (int round = 0; round < 6; round++) {
    g_autoptr(CaromScenario) scenario = make_scenario(random, *scene);
    g_autoptr(CaromWorld) world = carom_world_new(scenario);

    carom_world_set_portable(world, round % 2);
    g_assert_true(carom_world_start(world, NULL));
    for (int tick = 0; tick < TICKS; tick++) {
      g_autoptr(GArray) expected = try_every_pair(*scene, world);

      g_assert_true(carom_world_step(world, NULL));

      g_autoptr(GArray) actual = carom_world_contacts(world);

      g_assert_cmpmem(actual->data, actual->len * sizeof(CaromContact), expected->data,
                      expected->len * sizeof(CaromContact));
      found += actual->len;

      /* What lay still must be looked for where it is now. */
      if (tick == 2)
        carom_world_set_position(world, 10, carom_world_get(world, 1, CAROM_X),
                                 carom_world_get(world, 1, CAROM_Y));
    }
  }
  g_assert_cmpuint(found, >, 100);
}

/* More pairs than wait to be tested at once: first so many too many that the search is called
 * off, and then, after a restore that must leave nothing of that behind, all allowed. */
static void test_a_pile_at_and_past_the_limit(void)
{
  enum { PILE = 1800, PAIRS = PILE * (PILE - 1) / 2 };
  g_autoptr(CaromScenario) scenario =
      load_scenario("types: {a: {shape: {circle: 1}}}\nrules: [{between: [a, a], use: tally}]\n"
                    "objects: [{type: a, grid: {columns: 1800, rows: 1, step: [0, 0]}}]\n");
  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  g_autoptr(CaromSnapshot) start = carom_world_snapshot(world);
  g_autoptr(GError) error = NULL;

  carom_world_set_max_contacts(world, 10);
  g_assert_false(carom_world_step(world, &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  g_assert_true(g_str_has_prefix(error->message, "tick 1, rule 1 (plugin tally, test:2), object "));

  carom_world_set_max_contacts(world, PAIRS);
  g_assert_true(carom_world_restore(world, start));
  g_assert_true(carom_world_step(world, NULL));
  g_assert_cmpfloat(carom_world_counter(world, "score"), ==, PAIRS);
}

/* A chain of touching rods, long enough to cross the edges of any window that it is searched in:
 * once in the open, and once closed into a ring round a wrapped world. */
static void test_every_stretch_of_a_vast_world(void)
{
  enum { RODS = 3000 };

  for (int wrap = 0; wrap < 2; wrap++) {
    g_autofree char *yaml = g_strdup_printf(
        "world: {size: [%d, 1e12], edges: %s}\n"
        "types: {rod: {shape: {box: [4096, 0]}}, dust: {shape: {circle: 1}}}\n"
        "rules: [{between: [any, any], use: tally}]\n"
        "objects: [{type: rod, at: [7, 1e11], grid: {columns: %d, rows: 1, step: [4096, 0]}},\n"
        "          {type: dust, grid: {columns: %d, rows: 1, step: [3, 0]}}]\n",
        RODS * 4096, wrap ? "wrap" : "open", RODS, RODS + 1);
    g_autoptr(CaromScenario) scenario = load_scenario(yaml);
    g_autoptr(CaromWorld) world = carom_world_new(scenario);

    g_assert_true(carom_world_step(world, NULL));
    g_assert_cmpfloat(carom_world_counter(world, "score"), ==, RODS - 1 + wrap);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/contacts/open", &(Scene){80, .sweep = true}, test_scene);
  g_test_add_data_func("/contacts/unswept", &(Scene){60}, test_scene);
  g_test_add_data_func("/contacts/far-away", &(Scene){80, 1e11, .sweep = true}, test_scene);
  g_test_add_data_func("/contacts/far-apart", &(Scene){50, 1e11, .sweep = true, .scattered = true},
                       test_scene);
  g_test_add_func("/contacts/every-stretch-of-a-vast-world", test_every_stretch_of_a_vast_world);
  g_test_add_func("/contacts/a-pile-at-and-past-the-limit", test_a_pile_at_and_past_the_limit);
  g_test_add_data_func("/contacts/wrapped", &(Scene){120, .wrap = true, .sweep = true}, test_scene);
  g_test_add_data_func("/contacts/wrapped-unswept", &(Scene){90, .wrap = true}, test_scene);
  g_test_add_data_func("/contacts/wrapped-many-times", &(Scene){16, .wrap = true, .sweep = true},
                       test_scene);
  g_test_add_data_func("/contacts/still", &(Scene){80, .sweep = true, .still = true}, test_scene);
  g_test_add_data_func("/contacts/still-and-wrapped",
                       &(Scene){80, .wrap = true, .sweep = true, .still = true}, test_scene);
  g_test_add_data_func("/contacts/drifting", &(Scene){80, .sweep = true, .drift = {-40, 25}},
                       test_scene);
  g_test_add_data_func("/contacts/drifting-and-wrapped",
                       &(Scene){120, .wrap = true, .sweep = true, .drift = {30, -9}}, test_scene);
  g_test_add_data_func("/contacts/slanting", &(Scene){90, .sweep = true, .slanting = true},
                       test_scene);
  g_test_add_data_func("/contacts/slanting-unswept", &(Scene){90, .slanting = true}, test_scene);
  g_test_add_data_func("/contacts/slanting-far-away-and-drifting",
                       &(Scene){90, 1e11, .sweep = true, .slanting = true, .drift = {20, 70}},
                       test_scene);
  g_test_add_data_func("/contacts/slanting-and-wrapped",
                       &(Scene){150, .wrap = true, .sweep = true, .slanting = true}, test_scene);
  return g_test_run();
}
