/* Frames, the camera, picking and colours: all of the painter that needs no pixels. */
#include "studio.h"

#include <math.h>
#include <pthread.h>

#define BALL "types: {ball: {shape: {circle: 5}}}\n"

#define assert_point(point, want_x, want_y)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpfloat_with_epsilon((point).x, want_x, 1e-6);                                       \
    g_assert_cmpfloat_with_epsilon((point).y, want_y, 1e-6);                                       \
  }                                                                                                \
  G_STMT_END

static CaromVec locate(const Studio *studio, double fraction)
{
  CaromVec at;

  g_assert_true(carom_frame_locate(studio->frame, fraction, 1, &at));
  return at;
}

static void test_moves_through_the_tick(void)
{
  g_auto(Studio) studio =
      studio_new(BALL "objects: [{type: ball, at: [10, 20], velocity: [8, 4]}]");

  assert_point(locate(&studio, 0.5), 10, 20);
  studio_step(&studio, 1);
  assert_point(locate(&studio, 0), 10, 20);
  assert_point(locate(&studio, 0.25), 12, 21);
  assert_point(locate(&studio, 1), 18, 24);
  assert_point(locate(&studio, 7), 18, 24);
  assert_point(locate(&studio, NAN), 18, 24);
  g_assert_false(carom_frame_locate(studio.frame, 1, 2, &(CaromVec){0, 0}));
}

static void test_crosses_a_wrapped_edge(void)
{
  g_auto(Studio) studio =
      studio_new(BALL "world: {size: [100, 100], edges: wrap}\n"
                      "objects: [{type: ball, at: [90, 50], velocity: [80, 0]}]");

  studio_step(&studio, 1);
  assert_point(locate(&studio, 0.1), 98, 50);
  assert_point(locate(&studio, 0.5), 30, 50);
}

static void test_follows_a_bounce(void)
{
  g_auto(Studio) studio =
      studio_new(BALL "world: {size: [100, 100], edges: bounce}\n"
                      "objects: [{type: ball, at: [75, 50], velocity: [40, 8]}]");

  studio_step(&studio, 1);
  assert_point(locate(&studio, 0.25), 85, 52);
  assert_point(locate(&studio, 0.5), 95, 54);
  assert_point(locate(&studio, 0.75), 85, 56);
}

static void test_does_not_sweep_a_jump(void)
{
  g_auto(Studio) studio = studio_new(BALL "objects: [{type: ball, name: it, velocity: [2, 0]}]\n"
                                          "script: [{tick: 1, set: it, at: [500, 0]}]");

  studio_step(&studio, 1);
  assert_point(locate(&studio, 0.5), 501, 0);
}

static void test_copes_with_skipped_and_repeated_ticks(void)
{
  g_auto(Studio) studio = studio_new(BALL "objects: [{type: ball, velocity: [2, 0]}]");
  g_autoptr(CaromSnapshot) start = carom_world_snapshot(studio.world);

  for (int i = 0; i < 9; i++)
    carom_world_step(studio.world, NULL);
  studio_step(&studio, 1);
  assert_point(locate(&studio, 0), 18, 0);

  g_assert_true(carom_world_restore(studio.world, start));
  carom_recorder_reset(studio.recorder);
  studio_step(&studio, 1);
  assert_point(locate(&studio, 0.5), 1, 0);
}

#define BRAWL                                                                                      \
  "world: {size: [200, 200], edges: bounce}\n"                                                     \
  "types: {ball: {shape: {circle: 6}, health: 3}}\n"                                               \
  "rules: [{between: [ball, ball], use: damage}, {for: ball, use: tally}]\n"                       \
  "objects: [{type: ball, name: first, at: [9, 9]}, {type: ball, scatter: {count: 40, speed: 3}}]"

static void *paint_repeatedly(void *studio)
{
  for (int i = 0; i < 3; i++)
    studio_paint(studio, 0.5);
  return NULL;
}

static void test_frame_outlives_its_world(void)
{
  g_auto(Studio) studio = studio_new(BRAWL);
  pthread_t painter;

  studio.style.show = EVERYTHING;
  studio_step(&studio, 20);
  studio_paint(&studio, 0.5);

  g_auto(Studio) other = {
      .frame = carom_frame_ref(studio.frame), .camera = studio.camera, .style = studio.style};

  g_assert_cmpint(pthread_create(&painter, NULL, paint_repeatedly, &other), ==, 0);
  studio_step(&studio, 100);
  g_clear_pointer(&studio.recorder, carom_recorder_free);
  g_clear_pointer(&studio.world, carom_world_free);
  pthread_join(painter, NULL);

  studio_paint(&other, 0.5);
  g_assert_cmpint(studio_difference(&studio, &other), ==, 0);
  g_assert_cmpint(carom_frame_info(other.frame)->tick, ==, 20);
  g_assert_cmpstr(carom_frame_info(other.frame)->counters[0].name, ==, "score");
}

static void test_recording_changes_no_result(void)
{
  g_auto(Studio) recorded = studio_new(BRAWL);
  g_auto(Studio) plain = studio_new(BRAWL);

  g_clear_pointer(&plain.recorder, carom_recorder_free);
  studio_step(&recorded, 60);
  for (int i = 0; i < 60; i++)
    carom_world_step(plain.world, NULL);
  g_assert_cmpuint(carom_world_event_total(plain.world, CAROM_EVENT_DEATH), >, 0);
  g_assert_cmphex(carom_world_hash(recorded.world), ==, carom_world_hash(plain.world));
}

static void test_camera(void)
{
  g_auto(Studio) studio = studio_new(BALL "world: {size: [400, 100]}");
  CaromCamera *camera = &studio.camera;
  CaromVec pixel = {30, 90};

  carom_camera_fit(camera, studio.frame);
  assert_point(carom_camera_to_screen(camera, (CaromVec){0, 0}), 0, 75);
  assert_point(carom_camera_to_world(camera, pixel), 60, 30);

  carom_camera_zoom(camera, 8, pixel);
  g_assert_cmpfloat(camera->zoom, ==, 4);
  assert_point(carom_camera_to_world(camera, pixel), 60, 30);

  carom_camera_pan(camera, (CaromVec){8, -4});
  assert_point(carom_camera_to_world(camera, pixel), 58, 31);

  carom_camera_zoom(camera, INFINITY, pixel);
  g_assert_cmpfloat(camera->zoom, ==, 1e9);
  carom_camera_zoom(camera, 0, pixel);
  g_assert_cmpfloat(camera->zoom, ==, 1e-15);
}

static void test_fits_an_unbounded_world(void)
{
  g_auto(Studio) two = studio_new(BALL "objects: [{type: ball}, {type: ball, at: [-70, 10]}]");
  g_auto(Studio) none = studio_new(BALL);
  CaromVec low, high;

  carom_camera_fit(&two.camera, two.frame);
  assert_point(two.camera.centre, -35, 5);
  g_assert_cmpfloat(two.camera.zoom, ==, 2);
  g_assert_false(carom_frame_bounds(none.frame, &low, &high));
  g_assert_cmpfloat(low.x, <, high.x);
}

static void test_picks(void)
{
  g_auto(Studio) studio =
      studio_new("world: {size: [200, 200], edges: wrap}\n"
                 "types:\n"
                 "  cup: {shape: {polygon: [[-40, -40], [-20, -40], [-20, 20], [20, 20], [20, -40],"
                 " [40, -40], [40, 40], [-40, 40]]}}\n"
                 "  pea: {shape: {circle: 1}}\n"
                 "  mist: {shape: {circle: 12}, ghost: true}\n"
                 "objects: [{type: cup, at: [100, 100]}, {type: pea, at: [70, 130]},"
                 " {type: mist, at: [130, 130]}, {type: mist, at: [2, 20]}]");
  const struct {
    CaromVec pixel;
    CaromId id;
  } clicks[] = {
      {{70, 80}, 1},  {{100, 90}, 0}, {{73, 132}, 2}, {{130, 130}, 1},
      {{195, 20}, 4}, {{50, 100}, 0}, {{402, 20}, 0},
  };

  for (size_t i = 0; i < G_N_ELEMENTS(clicks); i++)
    g_assert_cmpuint(carom_pick(studio.frame, 1, &studio.camera, clicks[i].pixel), ==,
                     clicks[i].id);
}

static double color_distance(CaromColor a, CaromColor b)
{
  double squared = 0;

  for (int shift = 0; shift < 24; shift += 8)
    squared += pow((double)(a >> shift & 0xff) - (b >> shift & 0xff), 2);
  return sqrt(squared);
}

static void test_colors(void)
{
  g_autoptr(GString) types = g_string_new("types:\n"
                                          "  sky: {shape: {circle: 1}, color: '#55b7ff'}\n"
                                          "  coal: {shape: {circle: 1}, color: '#000'}\n"
                                          "  snow: {shape: {circle: 1}, color: '#fff'}\n");

  for (int i = 0; i < 60; i++)
    g_string_append_printf(types, "  t%d: {shape: {circle: 1}}\n", i);

  g_auto(Studio) studio = studio_new("%s", types->str);
  const CaromScenario *scenario = carom_world_scenario(studio.world);

  g_assert_cmphex(carom_type_color(scenario, 1, CAROM_THEME_DARK), ==, 0xff55b7ff);
  g_assert_cmphex(carom_type_color(scenario, 64, CAROM_THEME_DARK), ==, 0);
  for (CaromTheme theme = CAROM_THEME_DARK; theme <= CAROM_THEME_LIGHT; theme++)
    for (CaromType a = 1; a <= 63; a++) {
      CaromColor color = carom_type_color(scenario, a, theme);

      g_assert_cmpfloat(color_distance(color, carom_theme_background(theme)), >, 80);
      for (CaromType b = 1; b < a; b++)
        g_assert_cmpfloat(color_distance(color, carom_type_color(scenario, b, theme)), >,
                          a <= 10 ? 40 : 0);
    }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/frame/moves-through-the-tick", test_moves_through_the_tick);
  g_test_add_func("/frame/crosses-a-wrapped-edge", test_crosses_a_wrapped_edge);
  g_test_add_func("/frame/follows-a-bounce", test_follows_a_bounce);
  g_test_add_func("/frame/does-not-sweep-a-jump", test_does_not_sweep_a_jump);
  g_test_add_func("/frame/skipped-and-repeated-ticks", test_copes_with_skipped_and_repeated_ticks);
  g_test_add_func("/frame/outlives-its-world", test_frame_outlives_its_world);
  g_test_add_func("/frame/recording-changes-no-result", test_recording_changes_no_result);
  g_test_add_func("/camera/fits-zooms-and-pans", test_camera);
  g_test_add_func("/camera/fits-an-unbounded-world", test_fits_an_unbounded_world);
  g_test_add_func("/pick", test_picks);
  g_test_add_func("/colors", test_colors);
  return g_test_run();
}
