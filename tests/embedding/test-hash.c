/* Worlds that will go on differently hash differently. */
#include "stage.h"

static uint64_t hash_of(const char *yaml, const CaromPlugin *probe)
{
  g_autoptr(Stage) stage = stage_new(yaml, probe);

  return carom_world_hash(stage->world);
}

static uint64_t hash_of_shape(const char *shape)
{
  g_autofree char *yaml = g_strdup_printf("objects: [{type: dot, shape: %s}]", shape);

  return hash_of(yaml, NULL);
}

static void test_shapes(void)
{
  /* All reach 5 from their centres. */
  static const char *const shapes[] = {"{box: [6, 8]}",
                                       "{box: [8, 6]}",
                                       "{circle: 5}",
                                       "{capsule: [4, 3]}",
                                       "{capsule: [6, 2]}",
                                       "{polygon: [[5, 0], [0, 5], [0, 0]]}",
                                       "{polygon: [[-5, 0], [0, 5], [0, 0]]}"};

  for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++)
    for (size_t k = 0; k <= i; k++)
      g_assert_cmpint(hash_of_shape(shapes[i]) == hash_of_shape(shapes[k]), ==, i == k);
}

static void spawn_a_child(CaromCall *call)
{
  carom_spawn(call, DOT, VEC(0, 0));
}

static void kill_the_child(CaromCall *call)
{
  carom_kill(call, carom_spawn(call, DOT, VEC(0, 0)), call->rule == 1 ? "damage" : "expired");
}

static void hit_self(CaromCall *call)
{
  carom_hit(call, call->self, call->self, call->rule == 1 ? 20 : 30, "bump");
}

/* What `born` does at tick 0 waits for the next commit. The rule that does it is the first in one
 * world, and the second in the other. */
static void test_what_waits(void)
{
  const CaromHook hooks[] = {kill_the_child, hit_self, spawn_a_child};

  for (size_t i = 0; i < G_N_ELEMENTS(hooks); i++) {
    uint64_t one =
        hash_of("objects: [{type: ball}]\n"
                "rules: [{for: ball, use: probe, name: a}, {for: wall, use: probe, name: b}]",
                PROBE(.born = hooks[i]));
    uint64_t other =
        hash_of("objects: [{type: ball}]\n"
                "rules: [{for: wall, use: probe, name: a}, {for: ball, use: probe, name: b}]",
                PROBE(.born = hooks[i]));

    g_assert_cmphex(one, !=, other);
  }
}

static void test_a_tapped_key(void)
{
  g_autoptr(Stage) tapped = stage_new("script: [{tick: 1, press: a}, {tick: 1, release: a}]", NULL);
  g_autoptr(Stage) idle = stage_new("script: [{tick: 1, release: a}]", NULL);

  stage_play(tapped, 1);
  stage_play(idle, 1);
  g_assert_cmphex(carom_world_hash(tapped->world), !=, carom_world_hash(idle->world));
  stage_play(tapped, 1);
  stage_play(idle, 1);
  g_assert_cmphex(carom_world_hash(tapped->world), ==, carom_world_hash(idle->world));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hash/shapes", test_shapes);
  g_test_add_func("/hash/what-waits", test_what_waits);
  g_test_add_func("/hash/a-tapped-key", test_a_tapped_key);
  return g_test_run();
}
