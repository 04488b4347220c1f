/* The validator passes sound worlds, and notices each kind of damage. */
#include "melee.h"
#include "sim/world.h"

static const char scene[] = "types: {ball: {shape: {circle: 1}, health: 2}}\n"
                            "rules: [{between: [ball, ball], use: tally}]\n"
                            "objects:\n"
                            "  - {type: ball, name: first, velocity: [0.1, 0]}\n"
                            "  - {type: ball, at: [1, 0]}\n"
                            "  - {type: ball, at: [2, 0]}\n";

static void test_sound_worlds_pass(void)
{
  for (uint32_t seed = 1; seed <= 10; seed++) {
    g_autoptr(CaromScenario) scenario = melee_new(seed, 100);
    g_autoptr(CaromWorld) world = carom_world_new(scenario);
    g_autoptr(GError) error = NULL;

    while (carom_world_validate(world, &error) && carom_world_step(world, &error))
      continue;
    g_assert_no_error(error);
    g_assert_cmpint(carom_world_tick(world), >, 0);
  }
}

/* False once there are no more kinds. */
static bool damage(State *state, int kind)
{
  Store *store = &state->store;

  /* clang-format off */
  switch (kind) {
  case 0:  store->id[1] = 1; break;
  case 1:  store->motion[1].at.x = NAN; break;
  case 2:  store->motion[1].velocity.x = 1; break;
  case 3:  store->transform[2].scale = 2; break;
  case 4:  store->body[2].health = 3; break;
  case 5:  store->body[2].lifetime = 5; break;
  case 6:  store->flags[2] |= IS_DOOMED; break;
  case 7:  store->members.items[1].living--; break;
  case 8:  store->members.items[1].slots.items[2] = 1; break;
  case 9:  store->chunks.items[0].movers++; break;
  case 10: state->contacts.items[0].b = 2; break;
  case 11: state->contacts.items[0].range = 1; break;
  case 12: state_bind(state, names_find(state->names, "first"))->holder = 2; break;
  default: return false;
  }
  /* clang-format on */
  return true;
}

static void test_damage_is_noticed(void)
{
  for (int kind = 0;; kind++) {
    g_autoptr(CaromRegistry) registry = carom_registry_new();
    g_autoptr(CaromWorld) world = carom_world_parse(scene, registry, NULL);
    g_autoptr(GError) error = NULL;

    g_assert_true(carom_world_step(world, NULL));
    g_assert_true(carom_world_validate(world, NULL));
    if (!damage(&world->state, kind))
      break;
    g_test_message("damage of kind %d", kind);
    g_assert_false(carom_world_validate(world, &error));
    g_assert_error(error, CAROM_ERROR, CAROM_ERROR_INTERNAL);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/validate/sound-worlds-pass", test_sound_worlds_pass);
  g_test_add_func("/validate/damage-is-noticed", test_damage_is_noticed);
  return g_test_run();
}
