/* Times a picture that follows a hero, on a small level and on one of a million tiles. */
#include <carom/draw.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

enum { WIDTH = 1280, HEIGHT = 720, SMALL = 200, LARGE = 1000, ROUNDS = 5, TICKS = 10 };

#define MOST_RATIO 1.5
#define SHOW (CAROM_SHOW_DEFAULT | CAROM_SHOW_TRAILS)

/* Every other row is a floor. */
#define LEVEL                                                                                      \
  "types: {tile: {shape: {box: [16, 16]}}, hero: {shape: {box: [12, 12]}}}\n"                      \
  "rules: [{between: [hero, tile], use: bounce}]\n"                                                \
  "objects:\n"                                                                                     \
  "  - {type: hero, at: [1600, 1616], velocity: [2, 1]}\n"                                         \
  "  - {type: tile, at: [0, 0], grid: {columns: %d, rows: %d, step: [16, 32]}}\n"

typedef struct {
  double step, capture, paint; /* in milliseconds */
  uint64_t held;
} Cost;

static double lap(clock_t *since)
{
  clock_t began = *since;

  *since = clock();
  return (double)(*since - began) * 1000 / CLOCKS_PER_SEC / TICKS;
}

static double total(Cost cost)
{
  return cost.step + cost.capture + cost.paint;
}

static Cost play(CaromWorld *world, CaromRecorder *recorder, CaromCamera *camera, cairo_t *cr)
{
  Cost cost = {0};

  for (int tick = 0; tick < TICKS; tick++) {
    clock_t since = clock();

    carom_world_step(world, NULL);
    cost.step += lap(&since);

    g_autoptr(CaromFrame) frame = carom_recorder_capture(recorder);

    cost.capture += lap(&since);
    carom_camera_follow(camera, frame, 0.5);
    carom_paint(cr, frame, 0.5, camera, &(CaromStyle){.show = SHOW});
    carom_pick(frame, 0.5, camera, (CaromVec){100, 100});
    cost.paint += lap(&since);
    cost.held = carom_frame_info(frame)->held_count;
  }
  return cost;
}

/* `farther` divides the zoom that following chooses. Returns the milliseconds of a picture. */
static double measure(CaromWorld *world, double farther, cairo_t *cr)
{
  g_autoptr(CaromRecorder) recorder = carom_recorder_new(world, SHOW);
  CaromCamera camera = {WIDTH, HEIGHT};
  Cost best = {INFINITY};

  carom_recorder_set_view(recorder, &(CaromCamera){0}, 1);

  g_autoptr(CaromFrame) first = carom_recorder_capture(recorder);

  carom_camera_fit_followed(&camera, first);
  camera.zoom /= farther;
  carom_recorder_set_view(recorder, &camera, 1);
  for (int round = 0; round < (farther > 4 ? 1 : ROUNDS); round++) {
    Cost cost = play(world, recorder, &camera, cr);

    best = total(cost) < total(best) ? cost : best;
  }
  printf("%8" G_GUINT64_FORMAT " %8.2f %8" G_GUINT64_FORMAT " %8.3f %8.3f %8.3f\n",
         carom_world_count(world, "tile"), 16 * camera.zoom, best.held, best.step, best.capture,
         best.paint);
  return total(best);
}

static CaromWorld *level_new(int side, CaromRegistry *plugins)
{
  g_autofree char *text = g_strdup_printf(LEVEL, side, side);
  g_autoptr(GError) error = NULL;
  CaromWorld *world = carom_world_parse(text, plugins, &error);

  if (!world)
    g_error("%s", error->message);
  carom_world_set_ticks(world, CAROM_ENDLESS);
  return world;
}

int main(void)
{
  g_autoptr(CaromRegistry) plugins = carom_registry_new();
  g_autoptr(CaromWorld) small = level_new(SMALL, plugins);
  g_autoptr(CaromWorld) large = level_new(LARGE, plugins);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(image);

  printf("%d x %d pixels, with trails; CPU milliseconds a picture\n", WIDTH, HEIGHT);
  printf("   tiles  tile/px     held     step  capture    paint\n");

  double little = measure(small, 1, cr), ratio = measure(large, 1, cr) / little;

  for (int farther = 4; farther <= 256; farther *= 4)
    measure(large, farther, cr);
  printf("Following, the large level costs %.2f times the small, and may cost %g.\n", ratio,
         MOST_RATIO);
  cairo_destroy(cr);
  cairo_surface_destroy(image);
  return ratio > MOST_RATIO;
}
