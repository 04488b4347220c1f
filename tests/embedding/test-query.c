/* What query.h promises. */
#include "stage.h"

#define ROW                                                                                        \
  "objects:\n"                                                                                     \
  "- {type: ball, at: [30, 50]}\n"                                                                 \
  "- {type: dot, at: [10, 50]}\n"                                                                  \
  "- {type: wall, at: [20, 50]}\n"                                                                 \
  "- {type: mist, at: [50, 50]}\n"                                                                 \
  "- {type: dot, at: [98, 50]}\n"

static void say_found(Stage *stage, const char *label, GArray *found)
{
  stage_say_finds(stage, label, (CaromFinds){(const void *)found->data, found->len}, true);
  g_array_unref(found);
}

static void test_among(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  const char *selectors[] = {NULL, "any", "round", "dot", "mist", "unheard-of"};

  for (size_t i = 0; i < G_N_ELEMENTS(selectors); i++)
    stage_say(stage, "%d", N(carom_world_count(stage->world, selectors[i])));
  assert_said(stage, "5; 5; 3; 2; 1; 0");

  carom_world_kill(stage->world, 2, NULL);
  say_found(stage, "round", carom_world_all(stage->world, "round"));
  say_found(stage, "all", carom_world_all(stage->world, NULL));
  say_found(stage, "none", carom_world_all(stage->world, "unheard-of"));
  say_found(stage, "none", carom_world_nearest(stage->world, "unheard-of", VEC(0, 0), 999, 9));
  assert_said(stage, "round 1@0 5@0; all 1@0 3@0 4@0 5@0; none; none");
}

static void test_areas(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  CaromWorld *world = stage->world;

  say_found(stage, "touching", carom_world_in_circle(world, NULL, VEC(20, 50), 9));
  say_found(stage, "short", carom_world_in_circle(world, NULL, VEC(20, 50), 8.999));
  say_found(stage, "point", carom_world_in_circle(world, NULL, VEC(52, 50), 0));
  assert_said(stage, "touching 1@9 2@9 3@0; short 3@0; point 4@0");

  say_found(stage, "touching", carom_world_in_box(world, NULL, VEC(11, 0), VEC(29, 50)));
  say_found(stage, "swapped", carom_world_in_box(world, "round", VEC(29, 50), VEC(11, 0)));
  say_found(stage, "corner", carom_world_in_box(world, NULL, VEC(30.8, 50.8), VEC(40, 60)));
  assert_said(stage, "touching 1@0 2@0 3@0; swapped 1@0 2@0; corner");
}

static void test_ray_and_nearest(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  CaromWorld *world = stage->world;

  say_found(stage, "right", carom_world_ray(world, NULL, VEC(0, 50), VEC(47, 50)));
  say_found(stage, "left", carom_world_ray(world, "round", VEC(30, 50), VEC(0, 50)));
  say_found(stage, "point", carom_world_ray(world, NULL, VEC(20, 55), VEC(20, 55)));
  assert_said(stage, "right 2@9 3@19 1@29 4@47; left 1@0 2@19; point 3@0");

  say_found(stage, "tie", carom_world_nearest(world, "round", VEC(20, 50), INFINITY, SIZE_MAX));
  say_found(stage, "most", carom_world_nearest(world, NULL, VEC(20, 50), INFINITY, 2));
  say_found(stage, "range", carom_world_nearest(world, NULL, VEC(40, 50), 9, 9));
  say_found(stage, "far", carom_world_nearest(world, NULL, VEC(100099, 50), INFINITY, 1));
  say_found(stage, "zero", carom_world_nearest(world, NULL, VEC(40, 50), INFINITY, 0));
  assert_said(stage, "tie 1@9 2@9 5@77; most 3@0 1@9; range 4@7 1@9; far 5@100000; zero");
}

/* A ray lists all that it meets by other code than a cast finds the first with. */
static void test_a_cast_finds_what_a_ray_lists_first(void)
{
  static const char *const worlds[] = {"{}", "{size: [400, 400], edges: wrap}"};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (size_t i = 0; i < G_N_ELEMENTS(worlds); i++) {
    g_autofree char *yaml = g_strdup_printf(
        "world: %s\n"
        "objects: [{type: wall, angle: 30, scatter: {count: 60, area: [0, 0, 400, 400]}},\n"
        "          {type: dot, scatter: {count: 200, area: [0, 0, 400, 400]}},\n"
        "          {type: ball, scatter: {count: 200, area: [0, 0, 400, 400], speed: 2}}]",
        worlds[i]);
    g_autoptr(Stage) stage = stage_new(yaml, NULL);
    int hits = 0;

    for (int round = 0; round < 1000; round++) {
      CaromVec from = {g_rand_double_range(random, 0, 400), g_rand_double_range(random, 0, 400)};
      CaromVec to = {from.x + (round % 8 == 0 ? 0 : g_rand_double_range(random, -190, 190)),
                     from.y + (round % 8 == 1 ? 0 : g_rand_double_range(random, -190, 190))};
      g_autoptr(GArray) finds = carom_world_ray(stage->world, "any", from, to);
      CaromCast cast = carom_world_cast_ray(stage->world, "any", 0, from, to, 0);
      CaromFind first = finds->len ? g_array_index(finds, CaromFind, 0) : (CaromFind){0};

      g_assert_cmpuint(cast.id, ==, first.id);
      if (cast.id)
        g_assert_cmpfloat_with_epsilon(cast.fraction * hypot(to.x - from.x, to.y - from.y),
                                       first.distance, 1e-9);
      hits += cast.id != 0;
      stage_play(stage, round % 100 == 0);
    }
    g_assert_cmpint(hits, >, 300);
    g_assert_cmpint(hits, <, 900);
  }
}

static void test_a_cast_shape_stops_at_the_touch(void)
{
  static const CaromVec ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  g_autoptr(Stage) stage = stage_new(
      "objects: [{type: ball}, {type: wall, shape: {box: [20, 20]}, at: [0, 100]}]", NULL);

  for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
    CaromVec way = ways[i], from = {-31 * way.x, 100 - 31 * way.y},
             to = {9 * way.x, 100 + 9 * way.y};
    CaromVec aside = {11 * way.y, 11 * way.x};
    CaromCast cast = carom_world_cast_shape(stage->world, "any", 1, from, to, 0);

    g_assert_cmpuint(cast.id, ==, 2);
    g_assert_cmpfloat(cast.fraction, ==, 0.5);
    g_assert_true(cast.normal.x == -way.x && cast.normal.y == -way.y);
    g_assert_true(cast.point.x == -10 * way.x && cast.point.y == 100 - 10 * way.y);

    from = VEC(from.x + aside.x, from.y + aside.y);
    to = VEC(to.x + aside.x, to.y + aside.y);
    g_assert_cmpuint(carom_world_cast_shape(stage->world, "any", 1, from, to, 0).id, ==, 2);
    g_assert_cmpuint(carom_world_cast_shape(stage->world, "any", 1, from, to, CAROM_SKIP_GRAZES).id,
                     ==, 0);
  }
}

static void test_wrapped(void)
{
  g_autoptr(Stage) stage = stage_new("world: {size: [100, 100], edges: wrap}\n" ROW, NULL);
  CaromWorld *world = stage->world;

  say_found(stage, "circle", carom_world_in_circle(world, NULL, VEC(1, 50), 2));
  say_found(stage, "huge", carom_world_in_circle(world, "dot", VEC(1, 50), 1e6));
  say_found(stage, "box", carom_world_in_box(world, NULL, VEC(90, 140), VEC(110, 160)));
  say_found(stage, "ray", carom_world_ray(world, "dot", VEC(90, 50), VEC(290, 50)));
  say_found(stage, "nearest", carom_world_nearest(world, NULL, VEC(2, 50), INFINITY, 2));
  assert_said(stage, "circle 5@2; huge 2@8 5@2; box 2@0 5@0; ray 5@7 2@19; nearest 5@3 2@7");
}

static void test_answers_follow_changes(void)
{
  g_autoptr(Stage) stage =
      stage_new("objects: [{type: dot, grid: {columns: 40, rows: 40, step: [10, 10]}}]", NULL);
  CaromWorld *world = stage->world;
  g_autoptr(CaromSnapshot) start = carom_world_snapshot(world);
  CaromVec spot = {5, 5};

  for (int i = 0; i < 20; i++)
    g_array_unref(carom_world_in_circle(world, NULL, spot, 1));
  carom_world_set_position(world, 900, 5, 5);
  say_found(stage, "placed", carom_world_in_circle(world, NULL, spot, 1));
  carom_world_set(world, 3, CAROM_SCALE, 16);
  say_found(stage, "grown", carom_world_in_circle(world, NULL, spot, 1));
  carom_world_set_velocity(world, 900, 100, 0);
  stage_play(stage, 1);
  say_found(stage, "moved", carom_world_in_circle(world, NULL, VEC(105, 5), 1));
  carom_world_restore(world, start);
  say_found(stage, "restored", carom_world_in_circle(world, NULL, spot, 1));
  carom_world_spawn(world, "ball", 5, 5);
  say_found(stage, "spawned", carom_world_in_circle(world, NULL, spot, 1));
  assert_said(stage, "placed 900@0; grown 3@0 900@0; moved 900@0; restored; spawned 1601@0");
}

static void assert_misspelt(CaromWorld *world, uint64_t found)
{
  g_assert_cmpuint(found, ==, 0);
  g_assert_error(carom_world_error(world), CAROM_ERROR, CAROM_ERROR_ARGUMENT);
  assert_mentions(carom_world_error(world)->message, "'ruond'; did you mean 'round'?");
  carom_world_clear_error(world);
  g_assert_no_error(carom_world_error(world));
}

static uint64_t length_of(GArray *found)
{
  uint64_t length = found->len;

  g_array_unref(found);
  return length;
}

static void test_a_misspelt_selector_is_an_error(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  g_autoptr(GError) error = NULL;
  CaromWorld *world = stage->world;
  const CaromVec from = {0, 50}, to = {99, 50};

  assert_misspelt(world, carom_world_count(world, "ruond"));
  assert_misspelt(world, length_of(carom_world_all(world, "ruond")));
  assert_misspelt(world, length_of(carom_world_in_circle(world, "ruond", from, 99)));
  assert_misspelt(world, length_of(carom_world_in_box(world, "ruond", from, to)));
  assert_misspelt(world, length_of(carom_world_ray(world, "ruond", from, to)));
  assert_misspelt(world, length_of(carom_world_nearest(world, "ruond", from, 99, 1)));
  assert_misspelt(world, carom_world_cast_ray(world, "ruond", 0, from, to, 0).id);
  assert_misspelt(world, carom_world_cast_shape(world, "ruond", 3, from, to, 0).id);

  g_assert_cmpuint(length_of(carom_world_in_circle(world, "round", VEC(0, 0), 1)), ==, 0);
  g_assert_no_error(carom_world_error(world));
  g_assert_true(carom_world_check_selector(world, "round", NULL));
  g_assert_true(carom_world_check_selector(world, NULL, NULL));
  g_assert_false(carom_world_check_selector(world, "Wall", &error));
  assert_mentions(error->message, "did you mean 'wall'?");
  g_assert_true(carom_world_step(world, NULL));

  carom_world_set_max_objects(world, 1);
  carom_world_spawn(world, "dot", 0, 0);
  carom_world_clear_error(world);
  g_assert_error(carom_world_error(world), CAROM_ERROR, CAROM_ERROR_LIMIT);
}

static void test_asking_changes_nothing(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  CaromWorld *world = stage->world;
  uint64_t hash = carom_world_hash(world);

  say_found(stage, "a", carom_world_in_circle(world, NULL, VEC(NAN, 50), 9));
  say_found(stage, "b", carom_world_in_circle(world, NULL, VEC(20, 50), -1));
  say_found(stage, "c", carom_world_in_box(world, NULL, VEC(0, 0), VEC(NAN, 99)));
  say_found(stage, "d", carom_world_ray(world, NULL, VEC(0, 50), VEC(NAN, 50)));
  say_found(stage, "e", carom_world_nearest(world, NULL, VEC(0, 50), NAN, 1));
  say_found(stage, "f", carom_world_all(world, "a-new-name"));
  assert_said(stage, "a; b; c; d; e; f");
  g_assert_cmpuint(carom_world_hash(world), ==, hash);
  stage_play(stage, 1);
}

static void test_contacts(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{between: [dot, any], use: tally, within: 8},\n"
                                     "        {between: [dot, ball], use: tally}]\n"
                                     "objects: [{type: ball}, {type: dot, at: [2, 0]},\n"
                                     "          {type: wall, at: [12, 0]}]",
                                     NULL);

  stage_play(stage, 1);

  g_autoptr(GArray) contacts = carom_world_contacts(stage->world);

  for (unsigned i = 0; i < contacts->len; i++) {
    CaromContact contact = g_array_index(contacts, CaromContact, i);

    stage_say(stage, "%d-%d within %g", N(contact.a), N(contact.b), contact.within);
  }
  assert_said(stage, "1-2 within 0; 1-2 within 8; 2-3 within 8");
  carom_world_kill(stage->world, 2, NULL);

  g_autoptr(GArray) left = carom_world_contacts(stage->world);

  g_assert_cmpuint(left->len, ==, 0);
}

static void say_touch(const CaromWorld *world G_GNUC_UNUSED, const CaromTouch *touch, void *stage)
{
  stage_say(stage, "time %g point %g,%g normal %g,%g depth %g", touch->time, touch->point.x + 0,
            touch->point.y + 0, touch->normal.x + 0, touch->normal.y + 0, touch->depth);
}

static void test_measure(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  CaromTouch touch;

  stage_play(stage, 1);
  g_assert_true(carom_world_measure(stage->world, 1, 3, &touch));
  say_touch(stage->world, &touch, stage);
  assert_said(stage, "time 1 point 25,50 normal -1,0 depth -8");

  carom_world_set_position(stage->world, 2, 30, 51.5);
  g_assert_true(carom_world_measure(stage->world, 1, 2, &touch));
  say_touch(stage->world, &touch, stage);
  assert_said(stage, "time 1 point 30,50.75 normal 0,1 depth 0.5");
  g_assert_false(carom_world_measure(stage->world, 1, 99, &touch));
}

static void test_watch_pair(void)
{
  g_autoptr(Stage) stage = stage_new("objects: [{type: ball, at: [-2, 0], velocity: [8, 0]},\n"
                                     "          {type: dot, at: [0, 5]}]",
                                     NULL);

  carom_world_watch_pair(stage->world, 1, 2, say_touch, stage);
  stage_play(stage, 1);
  assert_said(stage, "time 0.25 point 0,2.5 normal 0,1 depth -3");
  carom_world_watch_pair(stage->world, 1, 2, NULL, NULL);
  stage_play(stage, 1);
  carom_world_watch_pair(stage->world, 1, 3, say_touch, stage);
  stage_play(stage, 1);
  assert_said(stage, "");
}

static void test_a_name_is_a_selector(void)
{
  g_autoptr(Stage) stage = stage_new(
      "rules: [{between: [hero, wall], use: tally}]\n"
      "objects: [{type: ball, name: hero, at: [90, 0]}, {type: ball}, {type: wall}, {type: dot}]\n"
      "script: [{tick: 9, spawn: {type: dot, name: late}}]",
      NULL);
  CaromWorld *world = stage->world;

  stage_play(stage, 4);
  g_assert_cmpuint(carom_world_count(world, "hero"), ==, 1);
  g_assert_cmpuint(carom_world_cast_ray(world, "hero", 0, VEC(-9, 0), VEC(99, 0), 0).id, ==, 1);
  g_assert_cmpuint(carom_world_count(world, "late"), ==, 0);
  g_assert_cmpfloat(carom_world_counter(world, "score"), ==, 0);
  g_assert_null(carom_world_error(world));

  /* Rules and queries go with the name, even to an object that is asleep. */
  carom_world_set_name(world, 2, "hero");
  carom_world_set_name(world, 4, "extra");
  stage_play(stage, 1);
  g_assert_cmpfloat(carom_world_counter(world, "score"), ==, 1);
  g_assert_cmpuint(carom_world_cast_ray(world, "hero", 0, VEC(99, 0), VEC(-9, 0), 0).id, ==, 2);
  g_assert_cmpuint(carom_world_count(world, "extra"), ==, 1);

  carom_world_count(world, "herp");
  assert_mentions(carom_world_error(world)->message, "did you mean 'hero'");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/query/among", test_among);
  g_test_add_func("/query/name", test_a_name_is_a_selector);
  g_test_add_func("/query/areas", test_areas);
  g_test_add_func("/query/ray-and-nearest", test_ray_and_nearest);
  g_test_add_func("/query/a-cast-finds-the-first", test_a_cast_finds_what_a_ray_lists_first);
  g_test_add_func("/query/a-cast-shape-stops-at-the-touch", test_a_cast_shape_stops_at_the_touch);
  g_test_add_func("/query/wrapped", test_wrapped);
  g_test_add_func("/query/answers-follow-changes", test_answers_follow_changes);
  g_test_add_func("/query/misspelt-selector", test_a_misspelt_selector_is_an_error);
  g_test_add_func("/query/asking-changes-nothing", test_asking_changes_nothing);
  g_test_add_func("/query/contacts", test_contacts);
  g_test_add_func("/query/measure", test_measure);
  g_test_add_func("/query/watch-pair", test_watch_pair);
  return g_test_run();
}
