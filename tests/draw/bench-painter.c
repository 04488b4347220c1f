/* Times a frame of a gas against one Cairo arc and fill for each of its objects. */
#include <carom/draw.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

enum { OBJECTS = 100000, WIDTH = 1280, HEIGHT = 720, ROUNDS = 5 };

#define MOST_RATIO 0.1

/* Circles of radius 1 that cover a tenth of the world. */
#define GAS                                                                                        \
  "world: {size: [2363, 1329], edges: wrap}\n"                                                     \
  "types: {atom: {shape: {circle: 1}}}\n"                                                          \
  "objects: [{type: atom, scatter: {count: 100000, speed: [0, 0.5]}}]\n"

typedef struct {
  CaromRecorder *recorder;
  CaromFrame *frame;
  CaromCamera camera;
  CaromVec *centres;
  cairo_t *cr;
} Bench;

static void capture(Bench *bench)
{
  carom_frame_unref(bench->frame);
  bench->frame = carom_recorder_capture(bench->recorder);
}

static void paint(Bench *bench)
{
  carom_paint(bench->cr, bench->frame, 0.5, &bench->camera,
              &(CaromStyle){.show = CAROM_SHOW_DEFAULT});
}

static void fill_arcs(Bench *bench)
{
  cairo_set_source_rgb(bench->cr, 0.3, 0.7, 1);
  for (int i = 0; i < OBJECTS; i++) {
    CaromVec at = carom_camera_to_screen(&bench->camera, bench->centres[i]);

    cairo_arc(bench->cr, at.x, at.y, bench->camera.zoom, 0, 2 * G_PI);
    cairo_fill(bench->cr);
  }
}

static void keep_best(double *milliseconds, void (*work)(Bench *), Bench *bench)
{
  clock_t began = clock();

  work(bench);
  *milliseconds = fmin(*milliseconds, (double)(clock() - began) * 1000 / CLOCKS_PER_SEC);
}

/* Returns the painter's time over the arcs'. */
static double compare(Bench *bench, CaromWorld *world, double closeness)
{
  double capturing = INFINITY, painting = INFINITY, arcs = INFINITY;

  carom_camera_fit(&bench->camera, bench->frame);
  bench->camera.zoom *= closeness;
  for (int round = 0; round < ROUNDS; round++) {
    carom_world_step(world, NULL);
    carom_world_read_positions(world, 0, NULL, bench->centres, OBJECTS);
    keep_best(&capturing, capture, bench);
    keep_best(&painting, paint, bench);
    keep_best(&arcs, fill_arcs, bench);
  }
  printf("%4.0f %9.1f %11.1f %9.1f %8.1f %11.3f\n", closeness, bench->camera.zoom, capturing,
         painting, arcs, painting / arcs);
  return painting / arcs;
}

int main(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromRegistry) plugins = carom_registry_new();
  g_autoptr(CaromWorld) world = carom_world_parse(GAS, plugins, &error);

  if (!world) {
    fprintf(stderr, "%s\n", error->message);
    return 2;
  }

  g_autoptr(CaromRecorder) recorder = carom_recorder_new(world, CAROM_SHOW_DEFAULT);
  g_autofree CaromVec *centres = g_new(CaromVec, OBJECTS);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  Bench bench = {recorder, NULL, {WIDTH, HEIGHT}, centres, cairo_create(image)};

  printf("%d objects in %d x %d pixels; CPU milliseconds, best of %d\n", OBJECTS, WIDTH, HEIGHT,
         ROUNDS);
  printf("zoom radius/px     capture     paint     arcs  paint/arcs\n");
  capture(&bench);

  double ratio = compare(&bench, world, 1);

  for (int closeness = 2; closeness <= 32; closeness *= 2)
    compare(&bench, world, closeness);
  printf("With all in view the ratio is %.3f, and must be at most %g.\n", ratio, MOST_RATIO);

  carom_frame_unref(bench.frame);
  cairo_destroy(bench.cr);
  cairo_surface_destroy(image);
  return ratio > MOST_RATIO;
}
