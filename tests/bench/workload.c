#include "workload.h"

#include <math.h>
#include <time.h>

enum { GIANTS = 10, CLUMPS = 100, TYPE_COUNT = 1000, BULLET_LIFE = 150 };

#define COVER 0.1
#define CLUSTER_SPAN 1e6

const char *scene_name(Scene scene)
{
  static const char *const names[] = {"gas",    "mixed",  "bullets", "clusters",
                                      "shapes", "battle", "pile",    "types"};

  return names[scene];
}

static double read_clock(clockid_t which)
{
  struct timespec now;

  clock_gettime(which, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_seconds(void)
{
  return read_clock(CLOCK_MONOTONIC);
}

double cpu_seconds(void)
{
  return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

static bool has_ships(Scene scene)
{
  return scene == BULLETS || scene == BATTLE;
}

static Circle make_circle(Workload workload, unsigned index, GRand *random)
{
  bool ship = index >= workload.count;
  double top_speed = workload.scene == PILE ? 0 : has_ships(workload.scene) && !ship ? 2 : 0.5;
  double speed = top_speed * g_rand_double(random), angle = 2 * G_PI * g_rand_double(random);
  Circle circle = {.velocity = {speed * cos(angle), speed * sin(angle)}, ship ? 8 : 1, ship};

  if (workload.scene == MIXED)
    circle.radius = index < GIANTS ? 200 : 0.5 * pow(16, g_rand_double(random));
  return circle;
}

/* The side of the square that the circles, or one clump of them, cover a tenth of. */
static double side_for(Workload workload, const GArray *circles)
{
  double area = 0;

  for (unsigned i = 0; i < circles->len; i++)
    area += G_PI * pow(g_array_index(circles, Circle, i).radius, 2);
  return workload.scene == PILE ? 0
                                : sqrt(area / COVER / (workload.scene == CLUSTERS ? CLUMPS : 1));
}

static void shuffle(GArray *circles, GRand *random)
{
  for (unsigned left = circles->len; left > 1; left--) {
    Circle *last = &g_array_index(circles, Circle, left - 1), kept = *last;
    Circle *other = &g_array_index(circles, Circle, g_rand_int_range(random, 0, (int)left));

    *last = *other;
    *other = kept;
  }
}

GArray *workload_circles(Workload workload)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(workload.seed + 1);
  GArray *circles = g_array_new(FALSE, FALSE, sizeof(Circle));
  unsigned ships = has_ships(workload.scene) ? workload.count / 100 : workload.scene == PILE;
  CaromVec clumps[CLUMPS] = {{0}};

  for (unsigned i = 0; i < workload.count + ships; i++) {
    Circle circle = make_circle(workload, i, random);

    g_array_append_val(circles, circle);
  }
  for (unsigned i = 0; workload.scene == CLUSTERS && i < CLUMPS; i++) {
    clumps[i].x = CLUSTER_SPAN * g_rand_double(random);
    clumps[i].y = CLUSTER_SPAN * g_rand_double(random);
  }

  double side = side_for(workload, circles);

  for (unsigned i = 0; i < circles->len; i++) {
    Circle *circle = &g_array_index(circles, Circle, i);
    const CaromVec clump = clumps[(size_t)i * CLUMPS / circles->len];

    circle->at.x = clump.x + side * g_rand_double(random);
    circle->at.y = clump.y + side * g_rand_double(random);
  }
  if (workload.shuffled)
    shuffle(circles, random);
  return circles;
}

static void write_types_and_rules(GString *yaml, Scene scene)
{
  /* Each has about the area of a circle of radius 1. */
  static const char shapes[] =
      "  t0: {shape: {box: [2, 1.57]}, spin: 3}\n"
      "  t1: {shape: {capsule: [1.5, 0.63]}, spin: -5}\n"
      "  t2: {shape: {polygon: [[1.1, 0], [0.55, 0.953], [-0.55, 0.953], [-1.1, 0],\n"
      "                         [-0.55, -0.953], [0.55, -0.953]]}, spin: 7}\n";
  static const char battle[] =
      "  - {between: [t0, ship], use: damage, with: {max-hits: 1}}\n"
      "  - {for: ship, use: immunity, with: {after-hit: 3}}\n"
      "  - {for: t0, use: spawn-on-death, with: {spawn: t0, offset: 20, speed: 1, random: true}}\n"
      "  - {for: ship, use: spawn-on-death, with: {spawn: ship, inherit: 1}}\n";

  g_string_append(yaml, "types:\n");
  if (scene == SHAPES)
    g_string_append(yaml, shapes);
  for (unsigned i = 0; scene != SHAPES && i < (scene == TYPES ? TYPE_COUNT : 1); i++)
    g_string_append_printf(yaml, "  t%u: {shape: {circle: 1}%s}\n", i,
                           scene == BATTLE ? ", lifetime: 150" : "");
  if (has_ships(scene) || scene == PILE)
    g_string_append(yaml, "  ship: {shape: {circle: 8}, health: 5}\n"
                          "rules:\n  - {between: [t0, ship], use: tally}\n");
  else
    g_string_append(yaml, "rules:\n  - {between: [any, any], use: tally}\n");
  if (scene == BATTLE)
    g_string_append(yaml, battle);
}

void workload_write_point(GString *yaml, const char *key, CaromVec point)
{
  char x[CAROM_NUMBER_SIZE], y[CAROM_NUMBER_SIZE];

  g_string_append_printf(yaml, ", %s: [%s, %s]", key, carom_format_number(x, point.x),
                         carom_format_number(y, point.y));
}

static void write_object(GString *yaml, Scene scene, const Circle *circle, unsigned index)
{
  char number[CAROM_NUMBER_SIZE];

  if (circle->ship)
    g_string_append(yaml, "  - {type: ship");
  else
    g_string_append_printf(yaml, "  - {type: t%u",
                           index % (scene == TYPES    ? TYPE_COUNT
                                    : scene == SHAPES ? 3
                                                      : 1));
  workload_write_point(yaml, "at", circle->at);
  workload_write_point(yaml, "velocity", circle->velocity);
  if (scene == MIXED)
    g_string_append_printf(yaml, ", scale: %s", carom_format_number(number, circle->radius));
  if (scene == SHAPES)
    g_string_append_printf(yaml, ", angle: %u", index * 37 % 360);
  if (scene == BATTLE && !circle->ship)
    g_string_append_printf(yaml, ", lifetime: %u", 1 + index % BULLET_LIFE);
  g_string_append(yaml, "}\n");
}

GString *workload_yaml(Workload workload)
{
  g_autoptr(GArray) circles = workload_circles(workload);
  GString *yaml = g_string_new(NULL);
  double side = side_for(workload, circles);

  g_string_append_printf(yaml, "ticks: %d\nworld: {sweep: %s", TICKS,
                         workload.sweep ? "true" : "false");
  if (workload.wrap) {
    workload_write_point(yaml, "size", (CaromVec){side, side});
    g_string_append(yaml, ", edges: wrap");
  }
  g_string_append(yaml, "}\n");
  write_types_and_rules(yaml, workload.scene);
  g_string_append(yaml, "objects:\n");
  for (unsigned i = 0; i < circles->len; i++)
    write_object(yaml, workload.scene, &g_array_index(circles, Circle, i), i);
  return yaml;
}
