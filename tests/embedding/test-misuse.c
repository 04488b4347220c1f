/* A host call from the wrong hook, or with a bad value, stops the run and says who made it. */
#include "stage.h"

/* Each call, by who may make it. X() takes a name and the call. */
#define CONFIGURING(X)                                                                             \
  X(reject, carom_reject(call, NULL, "no"))                                                        \
  X(declare, carom_declare(call, CAROM_COUNTER, "score"))                                          \
  X(unhook, carom_unhook(call, CAROM_HOOK_END))

#define READING(X)                                                                                 \
  X(life, carom_life(call, 1))                                                                     \
  X(type_of, carom_type_of(call, 1))                                                               \
  X(get, carom_get(call, 1, CAROM_X))                                                              \
  X(prop, carom_prop(call, 1, "mass", 0))                                                          \
  X(name_of, carom_name_of(call, 1))                                                               \
  X(team_of, carom_team_of(call, 1))                                                               \
  X(owner_of, carom_owner_of(call, 1))                                                             \
  X(traits_of, carom_traits_of(call, 1))                                                           \
  X(origin, carom_origin(call, 1))                                                                 \
  X(measure, carom_measure(call, 1, 2))                                                            \
  X(counter, carom_counter(call, "score"))                                                         \
  X(key, carom_key(call, "fire"))                                                                  \
  X(axis, carom_axis(call, "move"))                                                                \
  X(decline, carom_decline(call, "no", 0, 0))                                                      \
  X(named, carom_named(call, "hero"))                                                              \
  X(count, carom_count(call, NULL))                                                                \
  X(all, carom_all(call, NULL))                                                                    \
  X(in_circle, carom_in_circle(call, NULL, VEC(0, 0), 1))                                          \
  X(in_box, carom_in_box(call, NULL, VEC(0, 0), VEC(1, 1)))                                        \
  X(ray, carom_ray(call, NULL, VEC(0, 0), VEC(1, 1)))                                              \
  X(nearest, carom_nearest(call, NULL, VEC(0, 0), 1, 1))                                           \
  X(state_of, carom_state_of(call, 1))                                                             \
  X(block, carom_block(call, 1, 1, 8))                                                             \
  X(pair_block, carom_pair_block(call, 1, 2, 8))                                                   \
  X(drop_block, carom_drop_block(call, 1, 1))                                                      \
  X(random, carom_random(call))                                                                    \
  X(note, carom_note(call, 1, "hello"))

#define CHANGING(X)                                                                                \
  X(set, carom_set(call, 1, CAROM_SPIN, 1))                                                        \
  X(set_prop, carom_set_prop(call, 1, "mass", 1))                                                  \
  X(set_name, carom_set_name(call, 1, carom_name(call, "hero")))                                   \
  X(set_team, carom_set_team(call, 1, 0))                                                          \
  X(set_owner, carom_set_owner(call, 1, 2))                                                        \
  X(share_owner, carom_share_owner(call, 1, 2))                                                    \
  X(keep_handle, carom_keep_handle(call, 1))                                                       \
  X(pass_handle, carom_pass_handle(call, 1, 2))                                                    \
  X(set_traits, carom_set_traits(call, 1, 0))                                                      \
  X(mark, carom_mark(call, 1, "shielded", 1))                                                      \
  X(add, carom_add(call, "score", 1))                                                              \
  X(hit, carom_hit_from(call, &(CaromOrigin){0}, 2, 0, "ice"))                                     \
  X(heal, carom_heal(call, 1, 1))                                                                  \
  X(kill, carom_kill(call, 2, "eaten"))                                                            \
  X(spawn, carom_spawn(call, WALL, VEC(0, 0)))                                                     \
  X(deflect, carom_deflect(call, 1, VEC(0, 0)))                                                    \
  X(push, carom_push(call, 1, VEC(0, 0)))                                                          \
  X(place, carom_place(call, 1, VEC(0, 0)))                                                        \
  X(become, carom_become(call, 2, WALL))

/* These are wrong from any hook. */
#define BAD_VALUES(X)                                                                              \
  X(nan_set, carom_set(call, 1, CAROM_VX, NAN))                                                    \
  X(nan_set_on_nothing, carom_set(call, 0, CAROM_VX, NAN))                                         \
  X(nan_prop, carom_set_prop(call, 1, "mass", NAN))                                                \
  X(nan_mark, carom_mark(call, 1, "shielded", NAN))                                                \
  X(nan_add, carom_add(call, "score", NAN))                                                        \
  X(nan_hit, carom_hit(call, 1, 2, NAN, "ice"))                                                    \
  X(nan_heal, carom_heal(call, 1, NAN))                                                            \
  X(nan_spawn, carom_spawn(call, DOT, VEC(0, NAN)))                                                \
  X(nan_deflect, carom_deflect(call, 1, VEC(NAN, 0)))                                              \
  X(nan_push, carom_push(call, 1, VEC(0, NAN)))                                                    \
  X(nan_place, carom_place(call, 1, VEC(NAN, 0)))                                                  \
  X(nan_offset, carom_offset(call, VEC(0, 0), VEC(NAN, 0)))                                        \
  X(nan_circle, carom_in_circle(call, NULL, VEC(0, 0), NAN))                                       \
  X(nan_box, carom_in_box(call, NULL, VEC(0, 0), VEC(1, NAN)))                                     \
  X(nan_ray, carom_ray(call, NULL, VEC(NAN, 0), VEC(1, 1)))                                        \
  X(nan_nearest, carom_nearest(call, NULL, VEC(0, 0), NAN, 1))                                     \
  X(nan_nearest_foes, carom_nearest_foes(call, NULL, 0, VEC(NAN, 0), 1, 1))                        \
  X(nan_direction, carom_direction(call, NAN))                                                     \
  X(nan_heading, carom_heading(call, VEC(NAN, 1)))                                                 \
  X(nan_exp, carom_exp(call, NAN))                                                                 \
  X(nan_log, carom_log(call, NAN))                                                                 \
  X(nan_pow, carom_pow(call, 1, NAN))                                                              \
  X(nan_sqrt, carom_sqrt(call, NAN))                                                               \
  X(negative_log, carom_log(call, -1))                                                             \
  X(negative_base, carom_pow(call, -1, 0.5))                                                       \
  X(negative_root, carom_sqrt(call, -1))                                                           \
  X(negative_hit, carom_hit(call, 1, 2, -1, "ice"))                                                \
  X(negative_heal, carom_heal(call, 1, -1))                                                        \
  X(negative_scale, carom_set(call, 1, CAROM_SCALE, -1))                                           \
  X(endless_angle, carom_direction(call, INFINITY))                                                \
  X(endless_speed, carom_set(call, 1, CAROM_VX, INFINITY))                                         \
  X(endless_place, carom_place(call, 1, VEC(INFINITY, 0)))                                         \
  X(read_only_field, carom_set(call, 1, CAROM_X, 1))                                               \
  X(unknown_field, carom_set(call, 1, (CaromField)20, 1))                                          \
  X(spawn_of_no_type, carom_spawn(call, 0, VEC(0, 0)))                                             \
  X(become_unknown_type, carom_become(call, 1, 99))                                                \
  X(unknown_name, carom_set_team(call, 1, 99999))                                                  \
  X(unknown_traits, carom_set_traits(call, 1, 0x123456789))                                        \
  X(null_counter, carom_add(call, NULL, 1))                                                        \
  X(null_prop, carom_set_prop(call, 1, NULL, 1))                                                   \
  X(null_origin, carom_hit_from(call, NULL, 2, 1, "ice"))

#define DEFINE(name, expression)                                                                   \
  static void do_##name(CaromCall *call)                                                           \
  {                                                                                                \
    expression;                                                                                    \
  }

CONFIGURING(DEFINE)
READING(DEFINE)
CHANGING(DEFINE)
BAD_VALUES(DEFINE)

typedef struct {
  const char *name;
  CaromHook make;
  bool from_configure, from_verdicts, from_others; /* where it is allowed */
} Attempt;

/* The ball is hit by the dot in tick 3, and no sooner. */
static const char scene[] = "rules:\n"
                            "- {between: [dot, ball], use: damage}\n"
                            "- {between: [ball, dot], use: probe}\n"
                            "objects: [{type: ball}, {type: dot, at: [4.5, 0], velocity: [-1, 0]}]";

static void assert_blames_the_probe(const GError *error)
{
  g_assert_nonnull(error);
  g_assert_true(error->domain == CAROM_ERROR);
  assert_mentions(error->message, "probe");
  assert_mentions(error->message, "rule 2");
  assert_mentions(error->message, "tick 3");
}

static void assert_run(const CaromPlugin *probe, bool allowed)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(Stage) stage = stage_new(scene, probe);

  stage_play(stage, 2);
  g_assert_cmpint(carom_world_step(stage->world, &error), ==, allowed);
  g_assert_cmpint(carom_world_is_over(stage->world), ==, !allowed);
  if (!allowed)
    assert_blames_the_probe(error);
}

static void test_attempt(const void *data)
{
  const Attempt *attempt = data;

  assert_run(PROBE(.admit = attempt->make), attempt->from_verdicts);
  assert_run(PROBE(.guard = attempt->make), attempt->from_verdicts);
  assert_run(PROBE(.contact = attempt->make), attempt->from_others);
  assert_run(PROBE(.hurt = attempt->make), attempt->from_others);
  if (attempt->from_configure)
    return;

  g_autoptr(GError) error = NULL;

  g_assert_null(stage_try(scene, PROBE(.configure = attempt->make), &error));
  assert_mentions(error->message, "stage.yaml:8:");
  assert_mentions(error->message, "probe");
}

static void spoil_with_nan(CaromCall *call)
{
  call->hit->amount = NAN;
}

static void spoil_with_less_than_nothing(CaromCall *call)
{
  call->hit->amount = -1;
}

static void test_guard_leaves_a_bad_amount(void)
{
  assert_run(PROBE(.guard = spoil_with_nan), false);
  assert_run(PROBE(.guard = spoil_with_less_than_nothing), false);
}

static void give_up(CaromCall *call)
{
  carom_fail(call, "100% out of ideas");
  carom_fail(call, "a second failure");
  carom_add(call, "score", 1);
  g_assert_cmpuint(carom_spawn(call, DOT, VEC(0, 0)), ==, 0);
}

static void test_fail(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GError) at_load = NULL;
  g_autoptr(Stage) stage = stage_new(scene, PROBE(.contact = give_up));

  stage_play(stage, 2);
  g_assert_false(carom_world_step(stage->world, &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_PLUGIN);
  assert_blames_the_probe(error);
  assert_mentions(error->message, "100% out of ideas");
  g_assert_cmpfloat(carom_world_counter(stage->world, "score"), ==, 0);
  g_assert_false(carom_world_kill(stage->world, 1, NULL));
  g_assert_cmpstr(carom_world_error(stage->world)->message, ==, error->message);

  g_assert_null(stage_try(scene, PROBE(.configure = give_up), &at_load));
  assert_mentions(at_load->message, "100% out of ideas");
}

int main(int argc, char **argv)
{
#define IN_CONFIGURE(name, expression) {"/misuse/" #name, do_##name, true, false, false},
#define IN_A_RUN(name, expression) {"/misuse/" #name, do_##name, false, true, true},
#define OUTSIDE_VERDICTS(name, expression) {"/misuse/" #name, do_##name, false, false, true},
#define NEVER(name, expression) {"/misuse/" #name, do_##name, false, false, false},
  static const Attempt attempts[] = {CONFIGURING(IN_CONFIGURE) READING(IN_A_RUN)
                                         CHANGING(OUTSIDE_VERDICTS) BAD_VALUES(NEVER)};

  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(attempts); i++)
    g_test_add_data_func(attempts[i].name, &attempts[i], test_attempt);
  g_test_add_func("/misuse/guard-leaves-a-bad-amount", test_guard_leaves_a_bad_amount);
  g_test_add_func("/misuse/fail", test_fail);
  return g_test_run();
}
