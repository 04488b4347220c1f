/* What the painter draws, pixel by pixel. */
#include "studio.h"

#include <math.h>

#define WHITE "color: '#fff'"

/* So many pixels must differ in lightness for two things to count as told apart. */
#define PLAINLY 25

static void test_shapes(void)
{
  static const struct {
    const char *keys;
    int in_x, in_y, out_x, out_y; /* from the centre */
  } shapes[] = {
      {"shape: {circle: 50}", 33, 33, 45, 45},
      {"shape: {box: [100, 20]}", 47, 8, 0, 25},
      {"shape: {box: [100, 20]}, angle: 90", 8, 47, 25, 0},
      {"shape: {box: [50, 10]}, scale: 2", 47, 8, 0, 25},
      {"shape: {capsule: [80, 40]}", 77, 0, 79, 39},
      {"shape: {polygon: [[60, 0], [-60, 60], [0, 0], [-60, -60]]}", 20, 0, -40, 0},
      {"shape: {polygon: [[-60, -60], [0, 0], [-60, 60], [60, 0]]}", 20, 0, -40, 0},
      {"shape: [{circle: 10, offset: [50, 0]}, {box: [8, 8]}], angle: -90", 0, -50, 50, 0},
      {"shape: [{box: [60, 60]}, {polygon: [[0, 9], [9, -9], [-9, -9]]}]", 0, -2, 50, 0},
  };

  for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
    g_auto(Studio) studio = studio_new(
        "types: {it: {%s, " WHITE "}}\nobjects: [{type: it, at: [100, 100]}]", shapes[i].keys);

    g_test_message("%s", shapes[i].keys);
    studio_paint(&studio, 1);
    g_assert_true(studio_is_inked(&studio, 100 + shapes[i].in_x, 100 + shapes[i].in_y));
    g_assert_false(studio_is_inked(&studio, 100 + shapes[i].out_x, 100 + shapes[i].out_y));
  }
}

static void test_colors_and_themes(void)
{
  g_auto(Studio) studio =
      studio_new("types: {it: {shape: {circle: 1.5}, color: '#e04030'}}\n"
                 "objects: [{type: it, at: [20, 20]}, {type: it, at: [70, 20], color: '#3070e0'}]");

  for (CaromTheme theme = CAROM_THEME_DARK; theme <= CAROM_THEME_DOTS; theme++) {
    studio.style.theme = theme;
    studio_paint(&studio, 1);
    g_assert_cmphex(studio_pixel(&studio, 130, 130), ==, carom_theme_background(theme));
    g_assert_cmphex(studio_pixel(&studio, 20, 20), ==, 0xffe04030);
    g_assert_cmphex(studio_pixel(&studio, 70, 20), ==, 0xff3070e0);
  }
}

static void test_wrapped_corner(void)
{
  g_auto(Studio) studio = studio_new("world: {size: [100, 100], edges: wrap}\n"
                                     "types: {it: {shape: {circle: 20}, " WHITE "}}\n"
                                     "objects: [{type: it, at: [1, 1]}]");

  studio.camera.centre = (CaromVec){50, 50};
  studio_paint(&studio, 1);
  for (int i = 0; i < 4; i++)
    g_assert_true(studio_is_inked(&studio, i % 2 ? 143 : 57, i / 2 ? 143 : 57));
  g_assert_cmpint(studio_ink_near(&studio, 100, 100, 20), ==, 0);
  g_assert_cmpint(studio_ink_near(&studio, 42, 50, 5), ==, 0);
}

static void test_the_dead_go_and_the_new_come_on_time(void)
{
  g_auto(Studio) studio =
      studio_new("types:\n"
                 "  shot: {shape: {circle: 3}, " WHITE "}\n"
                 "  wall: {shape: {box: [4, 4]}}\n"
                 "  chip: {shape: {circle: 3}, " WHITE "}\n"
                 "rules: [{between: [wall, shot], use: damage},"
                 " {for: shot, use: spawn-on-death, with: {spawn: chip, offset: 60}}]\n"
                 "objects: [{type: shot, at: [15, 100], velocity: [160, 0]},"
                 " {type: wall, at: [100, 100]}]");

  studio.style.show = 0;
  studio_step(&studio, 1);
  studio_paint(&studio, 0.25);
  g_assert_true(studio_is_inked(&studio, 55, 100));
  g_assert_false(studio_is_inked(&studio, 155, 100));
  studio_paint(&studio, 0.75);
  g_assert_cmpint(studio_ink_near(&studio, 135, 100, 8), ==, 0);
  g_assert_cmpint(studio_ink_near(&studio, 80, 100, 8), ==, 0);
  studio_paint(&studio, 1);
  g_assert_true(studio_is_inked(&studio, 155, 100));
}

static Studio paint_state(CaromTheme theme, const char *keys, const char *rules)
{
  Studio studio = studio_new("types:\n"
                             "  it: {shape: {circle: 18}, color: '#888', %s}\n"
                             "  gun: {shape: {circle: 1}}\n"
                             "rules: [%s]\n"
                             "objects: [{type: it, at: [100, 100]}, {type: gun, at: [82, 100]}]",
                             keys, rules);

  studio.style.theme = theme;
  studio_step(&studio, 12);
  studio_paint(&studio, 1);
  return studio;
}

#define HIT "{between: [gun, it], use: damage}"
#define WEAR(look) "{for: it, use: wear, with: {look: " look "}}"

static void test_states_differ_without_color(void)
{
  static const char *const states[][2] = {
      {"health: 1", ""},
      {"health: 3", ""},
      {"health: 1, max-health: 3", ""},
      {"ghost: true", ""},
      {"health: 3", HIT},
      {"health: 1", HIT},
      {"health: 1", HIT ", {for: it, use: immunity}"},
      {"health: 1", "{for: it, use: immunity, with: {first: 50}}"},
      {"health: 1", WEAR("burning")},
      {"health: 1", WEAR("poisoned")},
      {"health: 1", WEAR("slowed")},
      {"health: 1", WEAR("thrusting")},
      {"health: 1", WEAR("cursed")},
  };
  Studio pictures[G_N_ELEMENTS(states)];

  for (CaromTheme theme = CAROM_THEME_DARK; theme <= CAROM_THEME_LIGHT; theme++) {
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++) {
      pictures[i] = paint_state(theme, states[i][0], states[i][1]);
      g_test_message("theme %d: %s; %s", theme, states[i][0], states[i][1]);
      for (size_t k = 0; k < i; k++)
        g_assert_cmpint(studio_difference(&pictures[i], &pictures[k]), >=, PLAINLY);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
      studio_clear(&pictures[i]);
  }
}

static void test_marks_fade(void)
{
  g_auto(Studio) studio = studio_new("types: {it: {shape: {circle: 18}}}\n"
                                     "objects: [{type: it, at: [100, 100]}]\n"
                                     "script: [{tick: 1, kill: it}]");

  studio_step(&studio, 1);
  studio_paint(&studio, 1);
  g_assert_true(studio_is_inked(&studio, 107, 107));
  g_assert_false(studio_is_inked(&studio, 109, 100));
  studio_step(&studio, (int)carom_recorder_memory(studio.recorder));
  studio_paint(&studio, 1);
  g_assert_cmpint(studio_ink_near(&studio, 100, 100, 50), ==, 0);
}

static void test_overlays(void)
{
  static const struct {
    CaromShow show;
    int x, y;
  } overlays[] = {
      {CAROM_SHOW_PATHS, 130, 180},   {CAROM_SHOW_TRAILS, 70, 180}, {CAROM_SHOW_RANGES, 20, 100},
      {CAROM_SHOW_CONTACTS, 98, 100}, {CAROM_SHOW_NAMES, 60, 124},  {CAROM_SHOW_SCORE, 30, 20},
      {CAROM_SHOW_TICK, 175, 20},
  };
  g_auto(Studio) studio =
      studio_new("types:\n"
                 "  post: {shape: {circle: 10}, " WHITE "}\n"
                 "  peg: {shape: {circle: 2}}\n"
                 "  shot: {shape: {circle: 3}, " WHITE "}\n"
                 "rules: [{between: [post, peg], within: 30, use: tally}]\n"
                 "objects: [{type: post, name: WWW, at: [60, 100]}, {type: peg, at: [100, 100]},"
                 " {type: shot, at: [40, 180], velocity: [60, 0]}]");

  studio_step(&studio, 2);
  for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++) {
    g_test_message("overlay %#x", overlays[i].show);
    studio.style.show = 0;
    studio_paint(&studio, 1);

    int without = studio_ink_near(&studio, overlays[i].x, overlays[i].y, 4);

    studio.style.show = overlays[i].show;
    studio_paint(&studio, 1);
    g_assert_cmpint(studio_ink_near(&studio, overlays[i].x, overlays[i].y, 4), >, without + 3);
  }

  g_assert_cmpint(studio_ink_near(&studio, 43, 83, 1), ==, 0);
  studio.style = (CaromStyle){.selected = (CaromId[]){99, 1}, .selected_count = 2};
  studio_paint(&studio, 1);
  g_assert_cmpint(studio_ink_near(&studio, 43, 83, 1), >, 0);
}

/* A `range` is measured from the centre, and a ghost such as a gun barrel may have one. */
static void test_a_rules_range_is_a_circle(void)
{
  g_auto(Studio) studio =
      studio_new("types: {gun: {shape: {box: [40, 40]}, ghost: true, " WHITE "},"
                 " shot: {shape: {circle: 1}}}\n"
                 "rules: [{for: gun, use: emit, with: {spawn: shot, aim: shot, range: 70}}]\n"
                 "objects: [{type: gun, at: [100, 100]}]");

  studio.style.show = CAROM_SHOW_RANGES;
  studio_paint(&studio, 1);
  g_assert_cmpint(studio_ink_near(&studio, 170, 100, 4), >, 0);
  g_assert_cmpint(studio_ink_near(&studio, 50, 50, 4), >, 0);
  g_assert_cmpint(studio_ink_near(&studio, 190, 100, 4), ==, 0);
}

static void test_a_range_for_a_name_is_drawn_for_that_object_alone(void)
{
  g_auto(Studio) studio =
      studio_new("types: {gun: {shape: {circle: 2}, " WHITE "}}\n"
                 "rules: [{for: bess, use: steer, with: {toward: gun, range: 20}}]\n"
                 "objects: [{type: gun, name: bess, at: [50, 100]}, {type: gun, at: [150, 100]}]");

  studio.style.show = CAROM_SHOW_RANGES;
  studio_paint(&studio, 1);
  g_assert_cmpint(studio_ink_near(&studio, 70, 100, 4), >, 0);
  g_assert_cmpint(studio_ink_near(&studio, 170, 100, 4), ==, 0);
}

static void test_the_light_theme_fills_boldly(void)
{
  static const char *const pale[] = {"white", "yellow", "lime", "cyan", "pink"};

  for (size_t i = 0; i < G_N_ELEMENTS(pale); i++) {
    g_auto(Studio) studio = studio_new(
        "types: {it: {shape: {box: [90, 90]}, color: %s}}\nobjects: [{type: it, at: [99, 99]}]",
        pale[i]);

    studio.style.theme = CAROM_THEME_LIGHT;
    studio_paint(&studio, 1);

    CaromColor fill = studio_pixel(&studio, 90, 90);

    g_assert_cmpuint((fill >> 16 & 0xff) + (fill >> 8 & 0xff) + (fill & 0xff), <, 3 * 180);
  }
}

static void test_trail_does_not_span_a_wrapped_world(void)
{
  g_auto(Studio) studio = studio_new("world: {size: [200, 200], edges: wrap}\n"
                                     "types: {it: {shape: {circle: 3}, " WHITE "}}\n"
                                     "objects: [{type: it, at: [170, 70], velocity: [10, 0]}]");

  studio.style.show = CAROM_SHOW_TRAILS;
  studio_step(&studio, 6);
  studio_paint(&studio, 1);
  g_assert_cmpint(studio_ink_near(&studio, 185, 70, 2), >, 0);
  g_assert_cmpint(studio_ink_near(&studio, 15, 70, 2), >, 0);
  g_assert_cmpint(studio_ink_near(&studio, 100, 70, 40), ==, 0);
}

/* As markup, the long name would be one small letter and the outcome nothing at all. */
static void test_text_is_not_markup(void)
{
  g_auto(Studio) studio =
      studio_new("types: {it: {shape: {circle: 1}}}\n"
                 "objects: [{type: it, name: '<small>&amp;</small>', at: [100, 120]}]\n"
                 "until: [{count: it, is: 1, outcome: '<b></b>'}]");

  studio.style.show = CAROM_SHOW_NAMES | CAROM_SHOW_SCORE;
  studio_step(&studio, 1);
  studio_paint(&studio, 1);
  g_assert_cmpint(studio_ink_near(&studio, 55, 135, 6), >, 10);
  g_assert_cmpint(studio_ink_near(&studio, 145, 135, 6), >, 10);
  g_assert_cmpint(studio_ink_near(&studio, 80, 50, 6), >, 10);
}

static void test_a_crowd_is_pixels(void)
{
  g_auto(Studio) studio = studio_new(
      "types: {it: {shape: {circle: 0.01}, color: '#e04030'}}\n"
      "objects: [{type: it, at: [-99.5, -99.5], grid: {columns: 100, rows: 100, step: [4, 4]}}]");

  studio_paint(&studio, 1);
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      g_assert_cmpint(studio_pixel(&studio, x, y) == 0xffe04030, ==, x % 4 == 0 && y % 4 == 0);
}

static void test_many_discs_keep_their_size(void)
{
  g_auto(Studio) studio = studio_new(
      "types: {it: {shape: {circle: 11}, color: '#e04030'}}\n"
      "objects: [{type: it, at: [0.5, 0.5], grid: {columns: 50, rows: 50, step: [25, 25]}}]");

  studio_paint(&studio, 1);
  for (int x = 100; x <= 113; x++)
    g_assert_cmpint(studio_pixel(&studio, x, 125) == 0xffe04030, ==, x == 111);
  g_assert_cmphex(studio_pixel(&studio, 112, 112), ==, carom_theme_background(CAROM_THEME_DARK));
  g_assert_cmphex(studio_pixel(&studio, 105, 125), !=, carom_theme_background(CAROM_THEME_DARK));
}

static void test_a_pile_hides_no_other_size(void)
{
  g_auto(Studio) studio =
      studio_new("types: {it: {shape: {circle: 70}, " WHITE "}, peg: {shape: {box: [12, 12]}}}\n"
                 "objects: [{type: it, at: [80, 80], grid: {columns: 2000, rows: 1, step: [0, 0]}},"
                 " {type: peg, at: [180, 180]}]");

  studio_paint(&studio, 1);
  g_assert_true(studio_is_inked(&studio, 80, 145));
  g_assert_cmpint(studio_ink_near(&studio, 180, 180, 5), ==, 11 * 11);
}

static void test_a_point_can_be_seen(void)
{
  g_auto(Studio) studio =
      studio_new("types: {it: {shape: {circle: 0}}}\nobjects: [{type: it, at: [70, 70]}]");

  for (CaromTheme theme = CAROM_THEME_DARK; theme <= CAROM_THEME_DOTS; theme++) {
    studio.style.theme = theme;
    studio_paint(&studio, 1);
    g_assert_true(studio_is_inked(&studio, 70, 70));
  }
}

/* Each shape's rim passes through the picture's middle, with its bulk to the left, far beyond what
 * Cairo's fixed point can hold. */
static void test_rims_of_vast_shapes(void)
{
  static const char *const shapes[] = {"circle: 1e9", "box: [2e9, 2e9]", "capsule: [1e9, 5e8]",
                                       "polygon: [[1e9, -1e9], [1e9, 1e9], [-1e9, 0]]"};

  for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
    g_auto(Studio) studio = studio_new(
        "types: {it: {shape: {%s}, " WHITE "}}\nobjects: [{type: it, at: [-1e9, 0]}]", shapes[i]);

    studio.camera.centre = (CaromVec){0, 0};
    for (int power = -4; power <= 4; power += 2) {
      studio.camera.zoom = pow(10, power);
      studio_paint(&studio, 1);
      g_assert_cmpint(studio_ink_near(&studio, 48, 100, 48), ==, 97 * 97);
      g_assert_cmpint(studio_ink_near(&studio, 160, 100, 45), ==, 0);
    }
  }
}

static void test_any_zoom(void)
{
  static const char *const worlds[] = {"{}", "{size: [1e12, 1e12], edges: wrap}",
                                       "{size: [1e12, 1e12], edges: bounce, rate: 1e12}"};

  for (size_t i = 0; i < G_N_ELEMENTS(worlds); i++) {
    g_auto(Studio) studio = studio_new(
        "world: %s\n"
        "types:\n"
        "  vast: {shape: [{circle: 1e11}, {box: [1e11, 1]}], health: 1e300, spin: 1e9}\n"
        "  mist: {shape: {capsule: [1e11, 1e10]}, ghost: true}\n"
        "  mote: {shape: {circle: 1e-300}, velocity: [4e11, 3e11], health: 1e-300}\n"
        "rules: [{between: [mote, vast], within: 1e11, use: damage},"
        " {for: any, use: wear, with: {look: shielded}}, {for: any, use: wear, with: {look: x}}]\n"
        "objects: [{type: vast, name: v, at: [5e11, 5e11]}, {type: mist, at: [5e11, 5.1e11]},"
        " {type: mote, at: [1e11, 2e11]}]",
        worlds[i]);

    studio.style =
        (CaromStyle){.show = EVERYTHING, .selected = (CaromId[]){1}, .selected_count = 1};
    studio_step(&studio, 2);
    for (int power = -18; power <= 12; power += 3) {
      studio.camera.zoom = pow(10, power);
      studio.camera.centre = (CaromVec){power % 2 ? 5e11 : 6e11, 5e11};
      studio_paint(&studio, 0.5);
      g_assert_cmphex(studio_pixel(&studio, 199, 199) >> 24, ==, 0xff);
    }
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/paint/shapes", test_shapes);
  g_test_add_func("/paint/colors-and-themes", test_colors_and_themes);
  g_test_add_func("/paint/wrapped-corner", test_wrapped_corner);
  g_test_add_func("/paint/dead-and-new-on-time", test_the_dead_go_and_the_new_come_on_time);
  g_test_add_func("/paint/states-differ-without-color", test_states_differ_without_color);
  g_test_add_func("/paint/marks-fade", test_marks_fade);
  g_test_add_func("/paint/overlays", test_overlays);
  g_test_add_func("/paint/a-names-range", test_a_range_for_a_name_is_drawn_for_that_object_alone);
  g_test_add_func("/paint/a-rules-range", test_a_rules_range_is_a_circle);
  g_test_add_func("/paint/light-theme", test_the_light_theme_fills_boldly);
  g_test_add_func("/paint/wrapped-trail", test_trail_does_not_span_a_wrapped_world);
  g_test_add_func("/paint/text-is-not-markup", test_text_is_not_markup);
  g_test_add_func("/paint/a-crowd-is-pixels", test_a_crowd_is_pixels);
  g_test_add_func("/paint/many-discs-keep-their-size", test_many_discs_keep_their_size);
  g_test_add_func("/paint/a-pile-hides-no-other-size", test_a_pile_hides_no_other_size);
  g_test_add_func("/paint/a-point-can-be-seen", test_a_point_can_be_seen);
  g_test_add_func("/paint/rims-of-vast-shapes", test_rims_of_vast_shapes);
  g_test_add_func("/paint/any-zoom", test_any_zoom);
  return g_test_run();
}
