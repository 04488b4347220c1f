/* Worlds on different threads share nothing that changes. Each test does the same work alone and on
 * several threads at once; ThreadSanitizer sees what equal results might hide. */
#include "stage.h"

#include <pthread.h>

enum { THREADS = 4, TICKS = 40 };

static const char battle[] = STAGE_TYPES
    "world: {size: [80, 80], edges: wrap}\n"
    "rules:\n"
    "- {between: [ball, ball], use: damage, with: {amount: 4}}\n"
    "- {for: ball, use: spawn-on-death, with: {spawn: dot, count: 2, speed: 1, random: true}}\n"
    "- {for: dot, use: probe}\n"
    "objects: [{type: ball, scatter: {count: 120, speed: 2}}]\n";

typedef struct {
  CaromRegistry *registry;
  CaromScenario *scenario;       /* if NULL, the job loads its own */
  const CaromSnapshot *snapshot; /* or NULL */
  uint64_t seed, hash;
} Job;

/* New names and queries are where a world is most likely to write to something shared. */
static void wander(CaromCall *call)
{
  CaromFinds near = carom_nearest(call, NULL, carom_position(call, call->self), INFINITY, 3);
  char name[32];

  g_snprintf(name, sizeof name, "near-%d", N(near.items[near.count - 1].id));
  carom_set_team(call, call->self, carom_name(call, name));
  carom_add(call, name, carom_random(call));
}

static CaromRegistry *new_registry(void)
{
  CaromRegistry *registry = carom_registry_new();

  g_assert_true(carom_registry_add(registry, PROBE(.tick = wander), NULL, NULL));
  return registry;
}

static CaromScenario *load(CaromRegistry *registry)
{
  g_autoptr(GError) error = NULL;
  CaromScenario *scenario = carom_scenario_parse(battle, -1, "battle.yaml", registry, NULL, &error);

  g_assert_no_error(error);
  return scenario;
}

static void *work(void *data)
{
  Job *job = data;
  g_autoptr(CaromScenario) scenario =
      job->scenario ? carom_scenario_ref(job->scenario) : load(job->registry);
  g_autoptr(CaromWorld) world = carom_world_new(scenario);

  carom_world_set_seed(world, job->seed);
  if (job->snapshot)
    g_assert_true(carom_world_restore(world, job->snapshot));
  while (carom_world_tick(world) < TICKS)
    g_assert_true(carom_world_step(world, NULL));
  g_assert_cmpuint(carom_world_count(world, "dot"), >, 0);
  job->hash = carom_world_hash(world);
  return NULL;
}

static void assert_threads_agree(Job model)
{
  pthread_t threads[THREADS];
  Job jobs[THREADS];

  for (int i = 0; i < THREADS; i++) {
    jobs[i] = model;
    jobs[i].seed = (uint64_t)i;
    g_assert_cmpint(pthread_create(&threads[i], NULL, work, &jobs[i]), ==, 0);
  }
  for (int i = 0; i < THREADS; i++)
    pthread_join(threads[i], NULL);

  for (int i = 0; i < THREADS; i++) {
    Job alone = jobs[i];

    work(&alone);
    g_assert_cmpuint(jobs[i].hash, ==, alone.hash);
  }
  g_assert_cmpint(jobs[0].hash == jobs[1].hash, ==, model.snapshot != NULL);
}

static void test_shared_registry(void)
{
  g_autoptr(CaromRegistry) registry = new_registry();

  assert_threads_agree((Job){.registry = registry});
}

static void test_shared_scenario(void)
{
  g_autoptr(CaromRegistry) registry = new_registry();
  g_autoptr(CaromScenario) scenario = load(registry);

  assert_threads_agree((Job){.scenario = scenario});
}

static void test_shared_snapshot(void)
{
  g_autoptr(CaromRegistry) registry = new_registry();
  g_autoptr(CaromScenario) scenario = load(registry);
  CaromWorld *world = carom_world_new(scenario);

  while (carom_world_tick(world) < TICKS / 2)
    g_assert_true(carom_world_step(world, NULL));

  g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(world);

  carom_world_free(world);
  assert_threads_agree((Job){.scenario = scenario, .snapshot = snapshot});
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/threads/shared-scenario", test_shared_scenario);
  g_test_add_func("/threads/shared-snapshot", test_shared_snapshot);
  g_test_add_func("/threads/shared-registry", test_shared_registry);
  return g_test_run();
}
