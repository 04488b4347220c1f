/* What plugin.h promises of the calls that change the world. */
#include "stage.h"

#define ON_BALL "rules: [{for: ball, use: probe}]\n"
#define MEETING                                                                                    \
  "rules: [{between: [ball, dot], use: probe}]\n"                                                  \
  "objects: [{type: ball, velocity: [8, 0]}, {type: dot, at: [4, 0]}]\n"

static CaromObject object_of(const Stage *stage, CaromId id)
{
  CaromObject object;

  g_assert_true(carom_world_object(stage->world, id, &object));
  return object;
}

static void bear_child(CaromCall *call)
{
  CaromId child = carom_spawn(call, WALL, VEC(7, 8));

  carom_set_velocity(call, child, VEC(1, 0));
  carom_set(call, child, CAROM_HEALTH, 20);
  carom_set_prop(call, child, "luck", 3);
  carom_set_name(call, child, carom_name(call, "heir"));
  carom_set_team(call, child, carom_name(call, "red"));
  carom_set_owner(call, child, call->self);
  carom_set_traits(call, child, carom_traits_of(call, call->self));
  carom_mark(call, child, "new", INFINITY);
  carom_push(call, child, VEC(0, 2));
  say(call, "id %d life %d at %g health %g hit %d named %d", N(child), carom_life(call, child),
      carom_position(call, child).x, carom_get(call, child, CAROM_HEALTH),
      carom_hit(call, call->self, child, 1, "ice"), N(carom_named(call, "heir")));
  carom_kill(call, call->self, "childbirth");
}

static void test_setters_work_on_the_pending(void)
{
  g_autoptr(Stage) stage = stage_new(
      ON_BALL "objects: [{type: ball, shape: {circle: 4}, color: '#00f', props: {mass: 6}}]",
      PROBE(.tick = bear_child));

  stage_play(stage, 1);
  assert_said(stage, "id 2 life 1 at 7 health 20 hit 0 named 0");

  CaromObject it = object_of(stage, 2);

  stage_say(stage, "%s of %s owner %d type %u at %g,%g health %g/%g color %x radius %g %s mass %g",
            it.name, it.team, N(it.owner), it.type, it.at.x, it.at.y, it.health, it.max_health,
            it.color, carom_shape_radius(it.shape), or_none(it.looks[0]),
            carom_world_prop(stage->world, 2, "mass", 0));
  assert_said(stage, "heir of red owner 1 type 3 at 8,10 health 20/20 color ff0000ff radius 4 new "
                     "mass 6");
}

static void change_the_absent(CaromCall *call)
{
  for (CaromId id = 0; id < 3; id++) {
    carom_set(call, id, CAROM_HEALTH, 3);
    carom_set_prop(call, id, "mass", 1);
    carom_set_name(call, id, carom_name(call, "ball"));
    carom_set_team(call, id, carom_name(call, "ball"));
    carom_set_owner(call, id, 1);
    carom_share_owner(call, id, 1);
    carom_set_traits(call, id, carom_traits_of(call, 1));
    carom_mark(call, id, "ball", 3);
    carom_kill(call, id, "ball");
    carom_deflect(call, id, VEC(1, 1));
    carom_push(call, id, VEC(1, 1));
    carom_place(call, id, VEC(1, 1));
    carom_become(call, id, DOT);
    carom_drop_block(call, id, 1);
    say(call, "%d %g %g", carom_hit(call, id, id, 1, "ball"), carom_heal(call, id, 1),
        carom_measure(call, id, 1).depth);
  }
}

static void test_stale_ids_are_harmless(void)
{
  g_autoptr(Stage) stage =
      stage_new(ON_BALL "objects: [{type: wall}]", PROBE(.pulse = change_the_absent));

  carom_world_kill(stage->world, 1, NULL);
  stage_play(stage, 1);
  assert_said(stage, "0 0 0; 0 0 0; 0 0 0");
  g_assert_cmpuint(carom_world_event_total(stage->world, CAROM_EVENT_ALL), ==, 2);
  g_assert_cmpuint(carom_world_find(stage->world, "ball"), ==, 0);
}

static void adopt(CaromCall *call)
{
  carom_share_owner(call, 3, 2);
  say(call, "owner %d credit %d", N(carom_owner_of(call, 3)), N(carom_origin(call, 3).credit));
  carom_set_owner(call, 3, 0);
  say(call, "owner %d credit %d", N(carom_owner_of(call, 3)), N(carom_origin(call, 3).credit));
}

static void test_share_owner(void)
{
  g_autoptr(Stage) stage = stage_new(
      ON_BALL "objects: [{type: wall, name: boss}, {type: dot, owner: boss}, {type: dot}]",
      PROBE(.pulse = adopt));

  carom_world_kill(stage->world, 1, NULL);
  stage_play(stage, 1);
  assert_said(stage, "owner 1 credit 1; owner 0 credit 3");
}

static void mark(CaromCall *call)
{
  if (call->tick == 1) {
    carom_mark(call, call->self, "brief", 0);
    carom_mark(call, call->self, "cut", INFINITY);
    carom_mark(call, call->self, "replaced", 50);
    carom_mark(call, call->self, "replaced", 1);
  } else if (call->tick == 4) {
    carom_mark(call, call->self, "cut", -1);
  }
}

static void test_marks(void)
{
  g_autoptr(Stage) stage = stage_new(ON_BALL "objects: [{type: ball}]", PROBE(.tick = mark));

  for (int tick = 1; tick <= 4; tick++) {
    int looks = 0;

    stage_play(stage, 1);
    while (looks < CAROM_MAX_LOOKS && object_of(stage, 1).looks[looks])
      looks++;
    stage_say(stage, "%d", looks);
  }
  assert_said(stage, "3; 2; 1; 0");
}

static void poison(CaromCall *call)
{
  CaromOrigin *from = call->rule_state;

  if (call->tick == 1) {
    *from = carom_origin(call, 3);
    carom_kill(call, 3, "spent");
    carom_kill(call, 3, "second-thought");
    carom_kill(call, 2, "spent");
  } else {
    say(call, "outcome %d", carom_hit_from(call, from, 1, 4, "poison"));
    say(call, "healed %g", carom_heal(call, 1, 9));
    carom_set(call, 1, CAROM_HEALTH, 0);
    say(call, "life %d healed %g", carom_life(call, 1), carom_heal(call, 1, 9));
  }
}

static void say_hit(CaromCall *call)
{
  const CaromHit *hit = call->hit;

  say(call, "%s from %d type %u for %s", hit->kind, N(hit->from.source), hit->from.type,
      or_none(carom_text(call, hit->from.credit_name)));
}

static void test_hit_from_the_grave(void)
{
  g_autoptr(Stage) stage = stage_new(
      ON_BALL "objects: [{type: ball}, {type: wall, name: boss}, {type: dot, owner: boss}]",
      PROBE(.pulse = poison, .hurt = say_hit, .rule_size = sizeof(CaromOrigin)));

  carom_world_record(stage->world, CAROM_EVENT_DEATH);
  stage_play(stage, 2);
  for (CaromEvent death; carom_world_next_event(stage->world, &death);)
    stage_say(stage, "%d %s", N(death.id), death.cause);
  assert_said(stage, "poison from 3 type 2 for boss; outcome 1; healed 4; life 3 healed 0; "
                     "3 spent; 2 spent; 1 killed");
}

static void stop_dead(CaromCall *call)
{
  carom_set_velocity(call, call->self, VEC(0, 0));
  say(call, "motion %g", carom_get(call, call->self, CAROM_MOTION_X));
}

static void turn_aside(CaromCall *call)
{
  carom_deflect(call, call->self, VEC(-4, 4));
  say(call, "motion %g", carom_get(call, call->self, CAROM_MOTION_X));
}

static void test_set_velocity_and_deflect(void)
{
  g_autoptr(Stage) set = stage_new(MEETING, PROBE(.contact = stop_dead));
  g_autoptr(Stage) deflected = stage_new(MEETING, PROBE(.contact = turn_aside));

  stage_play(set, 2);
  assert_said(set, "motion 8");
  assert_field(set, 1, CAROM_X, 8);

  stage_play(deflected, 1);
  assert_said(deflected, "motion -4");
  assert_field(deflected, 1, CAROM_X, -1);
  assert_field(deflected, 1, CAROM_Y, 3);
  assert_field(deflected, 1, CAROM_VY, 4);
}

static void push_twice(CaromCall *call)
{
  if (call->tick > 1)
    return;
  carom_push(call, call->self, VEC(0, 1));
  carom_push(call, call->self, VEC(0, 2));
}

static void test_push(void)
{
  g_autoptr(Stage) before = stage_new(MEETING, PROBE(.tick = push_twice));
  g_autoptr(Stage) during = stage_new(MEETING, PROBE(.contact = push_twice));
  g_autoptr(Stage) deflected =
      stage_new("rules: [{between: [ball, wall], use: probe}]\n"
                "objects: [{type: ball, velocity: [8, 0]}, {type: wall, at: [4, 0]}]",
                PROBE(.tick = push_twice, .contact = turn_aside));

  stage_play(before, 2);
  assert_field(before, 1, CAROM_Y, 3);
  assert_field(before, 1, CAROM_VY, 0);

  stage_play(during, 1);
  assert_field(during, 1, CAROM_Y, 0);
  stage_play(during, 2);
  assert_field(during, 1, CAROM_Y, 3);

  stage_play(deflected, 1);
  assert_field(deflected, 1, CAROM_Y, 3 * 0.25 + 4 * 0.75);
}

static void teleport(CaromCall *call)
{
  carom_place(call, call->self, VEC(-50, 0));
  carom_add(call, "trips", 0.5);
  say(call, "still at %g", carom_position(call, call->self).x);
}

static void test_place(void)
{
  g_autoptr(Stage) stage = stage_new(MEETING, PROBE(.contact = teleport));

  stage_play(stage, 1);
  assert_field(stage, 1, CAROM_X, -50);
  stage_play(stage, 1);
  assert_said(stage, "still at 2");
  g_assert_cmpfloat(carom_world_counter(stage->world, "trips"), ==, 0.5);
}

static void transform(CaromCall *call)
{
  *(int *)call->object_state = 7;
  *(int *)carom_block(call, call->self, 1, sizeof(int)) = 7;
  carom_mark(call, call->self, "old", INFINITY);
  carom_become(call, call->self, MIST);
  carom_become(call, call->self, WALL);
  carom_become(call, call->other, WALL);
  carom_kill(call, call->other, "eaten");
  say(call, "still type %u", carom_type_of(call, call->self));
}

static void say_birth(CaromCall *call)
{
  say(call, "born %d type %u age %g state %d block %d", N(call->self),
      carom_type_of(call, call->self), carom_get(call, call->self, CAROM_AGE),
      *(int *)call->object_state, carom_block(call, call->self, 1, 0) != NULL);
}

static void test_become(void)
{
  g_autoptr(Stage) stage =
      stage_new("rules: [{between: [[ball, wall], dot], use: probe}]\n"
                "objects: [{type: ball, velocity: [8, 0]}, {type: dot, at: [4, 0]}]",
                PROBE(.born = say_birth, .contact = transform, .object_size = sizeof(int)));

  assert_said(stage, "born 1 type 1 age 0 state 0 block 0");
  stage_play(stage, 1);
  assert_said(stage, "still type 1; born 1 type 3 age 0 state 0 block 0");
  g_assert_null(object_of(stage, 1).looks[0]);
  g_assert_cmpuint(carom_world_event_total(stage->world, CAROM_EVENT_BECOME), ==, 1);
  assert_field(stage, 1, CAROM_HEALTH, 5);
}

static void breed(CaromCall *call)
{
  int children = 0;

  while (carom_spawn(call, DOT, VEC(0, 0)))
    children++;
  say(call, "%d children", children);
}

static void test_spawn_ends_at_the_limit(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(Stage) stage = stage_load(ON_BALL "objects: [{type: ball}]", PROBE(.tick = breed));

  carom_world_set_max_objects(stage->world, 5000);
  g_assert_false(carom_world_step(stage->world, &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  assert_said(stage, "4999 children");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/host/setters-work-on-the-pending", test_setters_work_on_the_pending);
  g_test_add_func("/host/stale-ids-are-harmless", test_stale_ids_are_harmless);
  g_test_add_func("/host/share-owner", test_share_owner);
  g_test_add_func("/host/marks", test_marks);
  g_test_add_func("/host/hit-from-the-grave", test_hit_from_the_grave);
  g_test_add_func("/host/set-velocity-and-deflect", test_set_velocity_and_deflect);
  g_test_add_func("/host/push", test_push);
  g_test_add_func("/host/place", test_place);
  g_test_add_func("/host/become", test_become);
  g_test_add_func("/host/spawn-ends-at-the-limit", test_spawn_ends_at_the_limit);
  return g_test_run();
}
