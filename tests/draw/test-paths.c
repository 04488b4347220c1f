/* The paths that rules give are the ones that are drawn. */
#include "studio.h"

static void assert_at(const Studio *studio, double fraction, double x, double y)
{
  CaromVec at;

  g_assert_true(carom_frame_locate(studio->frame, fraction, 1, &at));
  g_assert_cmpfloat_with_epsilon(at.x, x, 1e-4);
  g_assert_cmpfloat_with_epsilon(at.y, y, 1e-4);
}

/* It meets the wall at 100,100, half way through the tick, and slides down it. */
static void test_a_slide(void)
{
  g_auto(Studio) studio = studio_new(
      "types: {it: {shape: {circle: 2}, color: '#fff'}, wall: {shape: {box: [4, 400]}}}\n"
      "rules: [{between: [it, wall], use: solid}]\n"
      "objects: [{type: it, at: [20, 60], velocity: [160, 80]},"
      " {type: wall, at: [104, 100]}]");

  studio_step(&studio, 1);
  assert_at(&studio, 0.25, 60, 80);
  assert_at(&studio, 0.75, 100, 120);
  studio.style.show = CAROM_SHOW_PATHS;
  studio_paint(&studio, 1);
  g_assert_cmpint(studio_ink_near(&studio, 60, 80, 1), >, 0);
  g_assert_cmpint(studio_ink_near(&studio, 60, 100, 5), ==, 0);

  studio_step(&studio, 2);
  studio.style.show = CAROM_SHOW_TRAILS;
  studio_paint(&studio, 1);
  g_assert_cmpint(studio_ink_near(&studio, 60, 80, 1), >, 0);
  g_assert_cmpint(studio_ink_near(&studio, 60, 100, 5), ==, 0);
}

/* It goes along the floor until it meets the ledge, and only then is it higher. */
static void test_a_step(void)
{
  g_auto(Studio) studio =
      studio_new("types: {it: {shape: {box: [10, 10]}}, wall: {shape: {box: [200, 20]}}}\n"
                 "rules: [{between: [it, wall], use: solid, with: {up: [0, -1], step: 5}}]\n"
                 "objects: [{type: it, at: [55, 95], velocity: [80, 0.1]},"
                 " {type: wall, at: [100, 110]}, {type: wall, at: [200, 106]}]");

  studio_step(&studio, 1);
  assert_at(&studio, 0.25, 75, 95);
  assert_at(&studio, 0.75, 115, 91);
}

/* Steady shoving gives no event, and this is too far in a tick for its own velocity. */
static void test_a_fast_shove(void)
{
  g_auto(Studio) studio =
      studio_new("types: {it: {shape: {box: [4, 4]}}, ram: {shape: {box: [10, 10]}}}\n"
                 "rules: [{between: [it, ram], use: solid}]\n"
                 "objects: [{type: it, at: [27, 0]}, {type: ram, velocity: [40, 0]}]");

  for (int tick = 0; tick < 4; tick++) {
    studio_step(&studio, 1);
    assert_at(&studio, 0.75, 7 + 40 * (tick + 0.75), 0);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/paths/slide", test_a_slide);
  g_test_add_func("/paths/step", test_a_step);
  g_test_add_func("/paths/shove", test_a_fast_shove);
  return g_test_run();
}
