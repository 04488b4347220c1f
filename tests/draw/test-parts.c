/* Parts are painted on their arcs, with their families and the areas that they swept. */
#include "studio.h"

#include <math.h>

#define TYPES                                                                                      \
  "types: {hub: {shape: {circle: 3}}, orb: {shape: {circle: 3}, color: '#fff'},\n"                 \
  "        rod: {shape: {box: [40, 2]}, color: '#fff'}, wall: {shape: {box: [4, 400]}}}\n"

static void assert_at(const Studio *studio, double fraction, CaromId id, double x, double y)
{
  CaromVec at;

  g_assert_true(carom_frame_locate(studio->frame, fraction, id, &at));
  g_assert_cmpfloat_with_epsilon(at.x, x, 1e-4);
  g_assert_cmpfloat_with_epsilon(at.y, y, 1e-4);
}

static void test_an_arc(void)
{
  static const int orbits[] = {90, -90, 360, 810};

  for (size_t i = 0; i < 2 * G_N_ELEMENTS(orbits); i++) {
    int orbit = orbits[i / 2], side = i % 2 ? -1 : 1;
    g_auto(Studio) studio =
        studio_new(TYPES "objects: [{type: hub, name: h, velocity: [8, 0], mirror: %s},\n"
                         "          {type: orb, parent: h, at: [50, 0], orbit: %d}]",
                   side < 0 ? "true" : "false", orbit);

    for (int tick = 0; tick < 2; tick++) {
      double time = tick + 0.3, angle = orbit * time * G_PI / 180;

      studio_step(&studio, 1);
      assert_at(&studio, 0.3, 2, 8 * time + side * 50 * cos(angle), 50 * sin(angle));
    }
  }
}

/* The elbow turns with the hub, and the hand goes back twice as fast, along a straight line. */
static void test_a_part_of_a_part(void)
{
  g_auto(Studio) studio =
      studio_new(TYPES "objects: [{type: hub, name: h, spin: 120},\n"
                       "          {type: orb, name: elbow, parent: h, at: [30, 0]},\n"
                       "          {type: orb, parent: elbow, at: [30, 0], orbit: -240}]");

  studio_step(&studio, 1);
  assert_at(&studio, 0.5, 3, 30, 0);
}

/* The hub meets the wall at 100,100, half way through the tick, and slides down it. */
static void test_a_parent_that_slides(void)
{
  g_auto(Studio) studio =
      studio_new(TYPES "rules: [{between: [hub, wall], use: solid}]\n"
                       "objects: [{type: hub, name: h, at: [20, 60], velocity: [160, 80]},\n"
                       "          {type: orb, parent: h, at: [10, 0], orbit: 360},\n"
                       "          {type: wall, at: [105, 100]}]");

  studio_step(&studio, 1);
  assert_at(&studio, 0.25, 2, 60, 90);
  assert_at(&studio, 0.75, 2, 100, 110);
}

static void test_a_wrapped_edge(void)
{
  g_auto(Studio) studio =
      studio_new(TYPES "world: {size: [200, 200], edges: wrap}\n"
                       "objects: [{type: hub, name: h, at: [190, 100], velocity: [20, 0]},\n"
                       "          {type: orb, parent: h, at: [0, -30], orbit: 180}]");

  studio_step(&studio, 1);
  assert_at(&studio, 0.5, 2, 30, 100);
}

/* It dies two thirds of the way, on the wall, or else expires at the end. */
static void test_a_part_that_dies(void)
{
  for (int struck = 0; struck <= 1; struck++) {
    g_auto(Studio) studio =
        studio_new(TYPES "rules: [{between: [wall, orb], use: damage}]\n"
                         "objects: [{type: hub, name: h, at: [100, 100]},\n"
                         "          {type: orb, parent: h, at: [60, 0], orbit: 180, lifetime: 1},\n"
                         "          {type: wall, at: [%d, 100]}]",
                   struck ? 65 : -100);

    studio_step(&studio, 1);
    g_assert_cmpint(carom_frame_info(studio.frame)->object_count, ==, 2);
    studio.style.show = 0;
    studio_paint(&studio, 0.5);
    g_assert_true(studio_is_inked(&studio, 100, 160));
  }
}

static void test_the_swept_area(void)
{
  g_auto(Studio) studio =
      studio_new(TYPES "objects: [{type: hub, name: h, at: [100, 100]},\n"
                       "          {type: rod, parent: h, at: [60, 0], orbit: 90}]");

  studio_step(&studio, 1);
  studio.style.show = CAROM_SHOW_PATHS;
  studio_paint(&studio, 1);
  for (int degrees = 5; degrees < 360; degrees += 7) {
    for (int reach = 25; reach < 100; reach += 22) {
      int x = 100 + (int)round(reach * cos(degrees * G_PI / 180));
      int y = 100 + (int)round(reach * sin(degrees * G_PI / 180));

      if (ABS(x - 100) > 8 && ABS(y - 100) > 8) /* clear of the rod and its glow */
        g_assert_cmpint(studio_is_inked(&studio, x, y), ==,
                        degrees < 90 && reach > 40 && reach < 80);
    }
  }
}

static void test_a_spin_is_shaded_only_if_swept(void)
{
  for (int swept = 0; swept <= 1; swept++) {
    g_auto(Studio) studio =
        studio_new(TYPES "world: {sweep-turns: %s}\n"
                         "objects: [{type: rod, at: [100, 100], scale: 4, spin: 90}]",
                   swept ? "true" : "false");

    studio_step(&studio, 1);
    studio.style.show = CAROM_SHOW_PATHS;
    studio_paint(&studio, 1);
    g_assert_cmpint(studio_is_inked(&studio, 141, 141), ==, swept);
    g_assert_cmpint(studio_is_inked(&studio, 59, 59), ==, swept);
    g_assert_false(studio_is_inked(&studio, 141, 59));
  }
}

static void test_a_selected_family(void)
{
  g_auto(Studio) studio = studio_new(
      TYPES "objects: [{type: hub, name: h, at: [100, 100]}, {type: orb, parent: h, at: [80, 0]},\n"
            "          {type: orb, parent: h, at: [0, -80]}, {type: hub, at: [20, 180]}]");

  studio_step(&studio, 1);
  for (CaromId id = 1; id <= 4; id++) {
    studio.style.selected = &id;
    studio.style.selected_count = 1;
    studio_paint(&studio, 1);
    g_assert_cmpint(studio_ink_near(&studio, 140, 100, 1) > 0, ==, id < 4);
    g_assert_cmpint(studio_ink_near(&studio, 100, 70, 1) > 0, ==, id < 4);
  }
}

static void test_a_mirrored_shape(void)
{
  g_auto(Studio) studio =
      studio_new("types: {flag: {shape: {circle: 5, offset: [40, 0]}, color: '#fff'}}\n"
                 "objects: [{type: flag, at: [100, 100], mirror: true}]");

  studio_paint(&studio, 1);
  g_assert_cmpint(studio_ink_near(&studio, 60, 100, 6), >, 0);
  g_assert_cmpint(studio_ink_near(&studio, 140, 100, 6), ==, 0);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/parts/arc", test_an_arc);
  g_test_add_func("/parts/nested", test_a_part_of_a_part);
  g_test_add_func("/parts/slide", test_a_parent_that_slides);
  g_test_add_func("/parts/wrap", test_a_wrapped_edge);
  g_test_add_func("/parts/death", test_a_part_that_dies);
  g_test_add_func("/parts/area", test_the_swept_area);
  g_test_add_func("/parts/spin", test_a_spin_is_shaded_only_if_swept);
  g_test_add_func("/parts/family", test_a_selected_family);
  g_test_add_func("/parts/mirror", test_a_mirrored_shape);
  return g_test_run();
}
