/* Frames that hold only what is in view, and the camera that follows. */
#include "studio.h"

#include <string.h>

enum { HERO = 1 };

/* A square of posts, 20 apart, that fills the corner from 0,0. */
static Studio level_new(int side, const char *hero, const char *more)
{
  return studio_new(
      "ticks: 1000\n"
      "types:\n"
      "  post: {shape: {box: [10, 10]}}\n"
      "  hero: {shape: {circle: 5}, color: '#fff'}\n"
      "objects:\n"
      "  - {type: hero, name: me, %s}\n"
      "  - {type: post, at: [5, 5], grid: {columns: %d, rows: %d, step: [20, 20]}}\n%s",
      hero, side, side, more);
}

static uint64_t work_of(const CaromWorld *world)
{
  return carom_world_work(world, CAROM_WORK_PAIRS_TESTED) +
         carom_world_work(world, CAROM_WORK_BOXES_INDEXED) +
         carom_world_work(world, CAROM_WORK_CELLS_VISITED);
}

static void test_work_does_not_grow_with_the_level(void)
{
  uint64_t work[2], held[2];

  for (int i = 0; i < 2; i++) {
    g_auto(Studio) studio = level_new(i ? 240 : 60, "at: [300, 300], velocity: [3, 1]", "");

    studio_look(&studio, HERO);
    studio_step(&studio, 10);
    work[i] = work_of(studio.world);
    studio_step(&studio, 10);
    work[i] = work_of(studio.world) - work[i];
    held[i] = carom_frame_info(studio.frame)->held_count;
  }
  g_assert_cmpuint(held[0], <, 800);
  g_assert_cmpuint(held[1], ==, held[0]);
  g_assert_cmpuint(work[1], <=, work[0] * 3 / 2);
}

/* The hero has left the view, but its trail and its range have not. */
static void test_a_view_changes_no_pixel(void)
{
  static const char *const worlds[] = {"", "world: {size: [2000, 2000], edges: wrap}\n"};

  for (size_t i = 0; i < G_N_ELEMENTS(worlds); i++) {
    g_autofree char *more = g_strconcat(
        worlds[i], "rules: [{between: [hero, hero], use: damage, within: ", i ? "180" : "0", "}]",
        NULL);
    g_auto(Studio) whole = level_new(90, "at: [100, 100], velocity: [25, 1]", more);
    g_auto(Studio) part = level_new(90, "at: [100, 100], velocity: [25, 1]", more);

    whole.style.show = part.style.show = EVERYTHING;
    studio_look(&part, 0);
    for (int round = 0; round < 4; round++) {
      studio_step(&whole, 4);
      studio_step(&part, 4);
      studio_paint(&whole, 0.5);
      studio_paint(&part, 0.5);
      g_assert_cmpuint(carom_frame_info(part.frame)->held_count, <, 2000);
      g_assert_cmpuint(carom_frame_info(part.frame)->object_count, ==, 8101);
      g_assert_cmpint(memcmp(cairo_image_surface_get_data(whole.image),
                             cairo_image_surface_get_data(part.image), (size_t)SIDE * SIDE * 4),
                      ==, 0);
    }
    g_assert_cmpuint(carom_pick(part.frame, 1, &part.camera, (CaromVec){25, 5}), ==, 3);
    g_assert_true(carom_frame_covers(part.frame, &part.camera));
    part.camera.centre.x += 500;
    g_assert_false(carom_frame_covers(part.frame, &part.camera));
    g_assert_true(carom_frame_covers(whole.frame, &part.camera));
  }
}

static void follow(Studio *studio, int ticks)
{
  for (int i = 0; i < ticks; i++) {
    CaromVec at, pixel;

    studio_step(studio, 1);
    carom_camera_follow(&studio->camera, studio->frame, 1);
    g_assert_true(carom_frame_covers(studio->frame, &studio->camera));
    g_assert_true(carom_frame_locate(studio->frame, 1, HERO, &at));
    pixel = carom_camera_to_screen(&studio->camera, at);
    g_assert_cmpfloat(MIN(pixel.x, pixel.y), >=, -1e-9);
    g_assert_cmpfloat(MAX(pixel.x, pixel.y), <=, SIDE + 1e-9);
  }
}

/* The level reaches from 0 to 1,190. */
static void test_the_camera_stays_in_the_level_until_its_object_leaves(void)
{
  static const CaromVec ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

  for (const CaromVec *way = ways; way < ways + 4; way++) {
    g_autofree char *hero =
        g_strdup_printf("at: [595, 595], velocity: [%d, %d]", (int)way->x * 10, (int)way->y * 10);
    g_auto(Studio) studio = level_new(60, hero, "");
    const CaromCamera *camera = &studio.camera;

    studio_look(&studio, HERO);
    carom_camera_fit_followed(&studio.camera, studio.frame);
    studio_look(&studio, HERO);
    g_assert_cmpfloat_with_epsilon(SIDE / camera->zoom, 200, 5);

    follow(&studio, 1);
    g_assert_cmpfloat(camera->centre.x + camera->centre.y, ==, 2 * 595);
    follow(&studio, 57);
    g_assert_cmpfloat_with_epsilon((camera->centre.x - 595) * way->x +
                                       (camera->centre.y - 595) * way->y,
                                   595 - SIDE / camera->zoom / 2, 1e-9);
    follow(&studio, 42);
    g_assert_cmpfloat_with_epsilon(
        (camera->centre.x - 595) * way->x + (camera->centre.y - 595) * way->y, 1000, 31);
  }
}

static void test_a_small_level_is_shown_whole(void)
{
  g_auto(Studio) studio = level_new(12, "at: [20, 20]", "");

  studio_look(&studio, HERO);
  carom_camera_fit_followed(&studio.camera, studio.frame);
  g_assert_cmpfloat_with_epsilon(SIDE / studio.camera.zoom, 230, 1e-9);
  g_assert_cmpfloat_with_epsilon(studio.camera.centre.x, 115, 1e-9);
}

static void test_it_waits_where_its_object_died(void)
{
  g_auto(Studio) studio = level_new(60, "at: [700, 500]", "script: [{tick: 1, kill: me}]");

  studio_look(&studio, HERO);
  studio_step(&studio, 50);
  carom_camera_follow(&studio.camera, studio.frame, 1);
  g_assert_cmpfloat(studio.camera.centre.x, ==, 700);
  g_assert_true(carom_frame_covers(studio.frame, &studio.camera));
}

/* Under AddressSanitizer this finds a shape that a frame, a mark or a dead object did not hold. */
static void test_a_frame_outlasts_a_shape(void)
{
  g_auto(Studio) studio = level_new(1, "at: [100, 100], velocity: [1, 0]", "");
  const CaromPart large = {&(CaromVec){0, 0}, 1, 60}, small = {&(CaromVec){0, 0}, 1, 2};

  g_assert_true(carom_world_set_shape(studio.world, HERO, &large, 1));
  carom_world_hit(studio.world, 0, HERO, 0.1, "poke");
  studio_step(&studio, 1);
  g_assert_true(carom_world_set_shape(studio.world, HERO, &small, 1));
  studio_paint(&studio, 1);
  g_assert_true(studio_is_inked(&studio, 160, 100));

  carom_world_kill(studio.world, HERO, NULL);
  studio_step(&studio, 3);
  g_clear_pointer(&studio.recorder, carom_recorder_free);
  g_clear_pointer(&studio.world, carom_world_free);
  studio_paint(&studio, 1);
  g_assert_cmpint(studio_ink_near(&studio, 101, 100, 8), >, 0);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/view/work", test_work_does_not_grow_with_the_level);
  g_test_add_func("/view/pixels", test_a_view_changes_no_pixel);
  g_test_add_func("/view/following", test_the_camera_stays_in_the_level_until_its_object_leaves);
  g_test_add_func("/view/small-level", test_a_small_level_is_shown_whole);
  g_test_add_func("/view/death", test_it_waits_where_its_object_died);
  g_test_add_func("/view/shapes", test_a_frame_outlasts_a_shape);
  return g_test_run();
}
