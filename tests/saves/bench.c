/* How long saving and resuming 100,000 objects take, in ticks of the same world. */
#include <carom/carom.h>
#include <stdio.h>
#include <time.h>

enum { WARM_UP = 20, ROUNDS = 7, TICKS = 10 };

#define CROWD(side, rest)                                                                          \
  "world: {size: [" side ", " side "], edges: wrap}\n"                                             \
  "objects: [{type: a, scatter: {count: 100000, speed: [0.2, 1]}}]\n" rest

static const struct {
  const char *name, *yaml;
} scenes[] = {
    {"sparse circles that bounce",
     CROWD("6000", "types: {a: {shape: {circle: 1}}}\nrules: [{between: [a, a], use: bounce}]")},
    {"packed, with 3 contacts each",
     CROWD("640", "types: {a: {shape: {circle: 1}}}\nrules: [{between: [a, a], use: tally}]")},
    {"with a prop and plugins' state",
     CROWD("2000", "types: {a: {shape: {circle: 1}, health: 1e9}}\n"
                   "rules: [{between: [a, a], use: damage, with: {every: 5}},\n"
                   "        {for: a, use: respawn, with: {lives: 3}}]")},
    {"with no rules at all", CROWD("6000", "types: {a: {shape: {circle: 1}}}")},
};

static double now(void)
{
  struct timespec time;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void lap(double *best, double *began, double share)
{
  double ended = now();

  *best = MIN(*best, (ended - *began) * share);
  *began = ended;
}

static bool measure(const char *name, const char *yaml, CaromRegistry *registry, GError **error)
{
  g_autoptr(CaromWorld) world = carom_world_parse(yaml, registry, error);
  double tick = G_MAXDOUBLE, saving = G_MAXDOUBLE, resuming = G_MAXDOUBLE;
  size_t size = 0;

  if (!world)
    return false;
  carom_world_set_threads(world, 1);
  for (int i = 0; i < WARM_UP; i++)
    carom_world_step(world, NULL);
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(CaromWorld) other = carom_world_new(carom_world_scenario(world));
    double began = now();

    for (int i = 0; i < TICKS; i++)
      carom_world_step(world, NULL);
    lap(&tick, &began, 1.0 / TICKS);

    g_autoptr(GBytes) save = carom_world_save(world, error);

    lap(&saving, &began, 1);
    size = save ? g_bytes_get_size(save) : 0;
    if (!save || !carom_world_resume(other, g_bytes_get_data(save, NULL), size, error))
      return false;
    lap(&resuming, &began, 1);
  }
  printf("| %s | %.1f | %.2f | %.1f | %.1f |\n", name, (double)size / 1e6, tick, saving / tick,
         resuming / tick);
  return true;
}

int main(void)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;

  puts("| 100,000 objects | MB | A tick, ms | Saving, ticks | Resuming, ticks "
       "|\n|---|--:|--:|--:|--:|");
  for (size_t i = 0; i < G_N_ELEMENTS(scenes) && !error; i++)
    measure(scenes[i].name, scenes[i].yaml, registry, &error);
  if (error)
    fprintf(stderr, "%s\n", error->message);
  return error ? 1 : 0;
}
