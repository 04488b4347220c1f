/* What setting 10,000 targets costs, against the tick that follows. Times are of the processor. */
#include <carom/carom.h>
#include <math.h>
#include <time.h>

enum { COUNT = 10000, TICKS = 200, ROUNDS = 3 };

typedef enum { BY_SELECTOR, IN_ORDER, SHUFFLED, ONE_AT_A_TIME, WAYS } Way;

typedef struct {
  CaromId id;
  float x, y;
  char other[48];
} Entity;

static double cpu_seconds(void)
{
  struct timespec now;

  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* A third of the ids go to objects that die, so that ids are not simply places in the store. */
static CaromWorld *load(CaromRegistry *registry, const char *rules)
{
  g_autofree char *yaml = g_strdup_printf(
      "ticks: 1000\n"
      "world: {size: [2000, 2000]}\n"
      "types: {bat: {shape: {circle: 3}}, hero: {shape: {circle: 8}}}\n"
      "rules: [%s]\n"
      "objects: [{type: bat, scatter: {count: %d}}, {type: hero, at: [1000, 1000]}]\n",
      rules, COUNT * 3 / 2);
  g_autoptr(GError) error = NULL;
  CaromWorld *world = carom_world_parse(yaml, registry, &error);

  if (!world)
    g_error("%s", error->message);
  carom_world_set_threads(world, 1);
  for (CaromId id = 3; id <= COUNT * 3 / 2; id += 3)
    carom_world_kill(world, id, NULL);
  return world;
}

static void shuffle(Entity *bats)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int i = COUNT - 1; i > 0; i--) {
    int other = g_rand_int_range(random, 0, i + 1);
    Entity kept = bats[i];

    bats[i] = bats[other];
    bats[other] = kept;
  }
}

static void set_targets(CaromWorld *world, Way way, CaromRows rows, const Entity *bats)
{
  bool done = true;

  if (way != ONE_AT_A_TIME)
    done =
        carom_world_move_many_to(world, rows, carom_floats(&bats->x, sizeof *bats), NULL) == COUNT;
  for (size_t i = 0; way == ONE_AT_A_TIME && i < COUNT; i++)
    done &= carom_world_move_to(world, bats[i].id, bats[i].x, bats[i].y);
  if (!done)
    g_error("a target was refused");
}

static void play(CaromWorld *world, Way way, double *setting, double *stepping)
{
  g_autofree Entity *bats = g_new0(Entity, COUNT);
  const CaromRows all = carom_rows_among("bat", COUNT);
  const CaromRows rows = way == BY_SELECTOR ? all : carom_rows_of(&bats->id, sizeof *bats, COUNT);
  double set = 0, stepped = 0;

  carom_world_get_ids(world, all, &bats->id, sizeof *bats, NULL);
  if (way == SHUFFLED)
    shuffle(bats);
  carom_world_get_positions(world, rows, carom_floats(&bats->x, sizeof *bats), NULL);
  for (int tick = 0; tick < TICKS; tick++) {
    for (size_t i = 0; i < COUNT; i++) {
      bats[i].x += (1000 - bats[i].x) / 2000;
      bats[i].y += (1000 - bats[i].y) / 2000;
    }

    double start = cpu_seconds();

    set_targets(world, way, rows, bats);

    double between = cpu_seconds();

    if (!carom_world_step(world, NULL))
      g_error("the run ended");
    set += between - start;
    stepped += cpu_seconds() - between;
  }
  *setting = fmin(*setting, set / TICKS);
  *stepping = fmin(*stepping, stepped / TICKS);
}

int main(void)
{
  static const char *const ways[WAYS] = {"by selector", "by ids in order", "by shuffled ids",
                                         "one call each"};
  static const char *const scenes[][2] = {
      {"bats meet the hero", "{between: [bat, hero], use: tally, with: {counter: bites}}"},
      {"bats meet each other", "{between: [bat, any], use: tally, with: {counter: bumps}}"},
  };
  g_autoptr(CaromRegistry) registry = carom_registry_new();

  for (size_t scene = 0; scene < G_N_ELEMENTS(scenes); scene++) {
    for (Way way = 0; way < WAYS; way++) {
      double setting = INFINITY, stepping = INFINITY;

      for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(CaromWorld) world = load(registry, scenes[scene][1]);

        play(world, way, &setting, &stepping);
      }
      g_print("%-21s %-16s %6.0f us, against a tick of %6.0f us: %.2f\n", scenes[scene][0],
              ways[way], setting * 1e6, stepping * 1e6, setting / stepping);
    }
  }
  return 0;
}
