/* What event.h promises. */
#include "stage.h"

/* The dot meets the ball a quarter of the way through tick 1. */
#define MEETING                                                                                    \
  "objects: [{type: ball, name: hero, at: [4, 0]}, {type: wall, name: boss, at: [0, 99]},\n"       \
  "          {type: dot, velocity: [8, 0], owner: boss}]\n"

static CaromEvent next(Stage *stage, CaromEventKind kind)
{
  CaromEvent event;

  g_assert_true(carom_world_next_event(stage->world, &event));
  g_assert_cmpstr(carom_event_kind_name(event.kind), ==, carom_event_kind_name(kind));
  return event;
}

static void say_kinds(Stage *stage)
{
  for (CaromEvent event; carom_world_next_event(stage->world, &event);)
    stage_say(stage, "%d %s", N(event.tick), carom_event_kind_name(event.kind));
}

static void test_record(void)
{
  g_autoptr(Stage) stage = stage_load(
      "rules: [{between: [dot, ball], use: damage, with: {max-hits: 1}}]\n" MEETING, NULL);

  carom_world_record(stage->world, CAROM_EVENT_ALL);
  stage_play(stage, 2);
  say_kinds(stage);
  assert_said(stage, "0 spawn; 0 spawn; 0 spawn; 1 begin; 1 hit; 1 death; 1 end");

  carom_world_record(stage->world, CAROM_EVENT_DEATH);
  carom_world_hit(stage->world, 0, 1, 99, "ice");
  say_kinds(stage);
  carom_world_record(stage->world, 0);
  carom_world_kill(stage->world, 2, NULL);
  say_kinds(stage);
  assert_said(stage, "2 death");

  g_assert_cmpuint(carom_world_event_total(stage->world, CAROM_EVENT_DEATH), ==, 3);
  g_assert_cmpuint(carom_world_event_total(stage->world, CAROM_EVENT_HIT | CAROM_EVENT_END), ==, 3);
  g_assert_cmpuint(carom_world_event_total(stage->world, CAROM_EVENT_ALL), ==, 10);
}

static void triple(CaromCall *call)
{
  call->hit->amount *= 3;
}

static void test_fields_of_a_kill(void)
{
  g_autoptr(Stage) stage =
      stage_new("rules: [{between: [dot, ball], use: damage, with: {amount: 4, kind: sting}},\n"
                "        {for: ball, use: probe},\n"
                "        {for: ball, use: spawn-on-death, with: {spawn: mist}}]\n" MEETING,
                PROBE(.guard = triple));

  carom_world_record(stage->world, CAROM_EVENT_ALL);
  stage_play(stage, 1);

  CaromEvent it = next(stage, CAROM_EVENT_BEGIN);
  stage_say(stage, "%d-%d time %g", N(it.a), N(it.b), it.time);
  assert_said(stage, "1-3 time 0.25");

  it = next(stage, CAROM_EVENT_HIT);
  stage_say(stage, "%d>%d for %d %s %g as %g leaves %g rule %u by %u at %g", N(it.source),
            N(it.target), N(it.credit), it.hit_kind, it.asked, it.amount, it.health, it.rule, it.by,
            it.at.x);
  assert_said(stage, "3>1 for 2 sting 4 as 12 leaves 0 rule 1 by 2 at 4");
  g_assert_true(it.id == 0 && it.a == 0 && !it.cause && !it.text && !it.type);

  it = next(stage, CAROM_EVENT_DEATH);
  stage_say(stage, "%d %s of %s at %g time %g rule %u from %d for %d %s", N(it.id), it.type,
            it.cause, it.at.x, it.time, it.rule, N(it.source), N(it.credit), it.hit_kind);
  assert_said(stage, "1 ball of damage at 4 time 0.25 rule 1 from 3 for 2 sting");

  next(stage, CAROM_EVENT_END);
  it = next(stage, CAROM_EVENT_SPAWN);
  stage_say(stage, "%d %s at %g rule %u from %d", N(it.id), it.type, it.at.x, it.rule,
            N(it.source));
  assert_said(stage, "4 mist at 4 rule 3 from 1");
}

static void test_fields_of_what_did_not_happen(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{between: [dot, ball], use: tally, chance: 0},\n"
                                     "        {between: [dot, ball], use: damage},\n"
                                     "        {for: ball, use: immunity},\n"
                                     "        {between: [dot, wall], use: tally, within: 200},\n"
                                     "        {between: [dot, wall], use: ignore}]\n" MEETING,
                                     NULL);

  carom_world_record(stage->world, CAROM_EVENT_REFUSED | CAROM_EVENT_SKIPPED | CAROM_EVENT_BLOCKED);
  stage_play(stage, 1);

  CaromEvent it = next(stage, CAROM_EVENT_REFUSED);
  stage_say(stage, "%d-%d within %g rule %u", N(it.a), N(it.b), it.within, it.rule);
  it = next(stage, CAROM_EVENT_SKIPPED);
  stage_say(stage, "%d-%d rule %u %s", N(it.a), N(it.b), it.rule, it.text);
  it = next(stage, CAROM_EVENT_BLOCKED);
  stage_say(stage, "%d>%d for %d %s %g rule %u by %u", N(it.source), N(it.target), N(it.credit),
            it.hit_kind, it.amount, it.rule, it.by);
  assert_said(stage, "2-3 within 200 rule 5; 1-3 rule 1 chance; 3>1 for 2 impact 1 rule 2 by 3");
}

static void do_the_rest(CaromCall *call)
{
  char text[] = "a \"note\"";

  carom_deflect(call, call->self, VEC(-4, 0));
  carom_set(call, call->other, CAROM_HEALTH, 3);
  carom_heal(call, call->other, 2);
  carom_note(call, call->self, text);
  text[0] = 'X';
  carom_become(call, call->self, MIST);
}

static void test_fields_of_changes(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{between: [dot, ball], use: probe}]\n" MEETING,
                                     PROBE(.contact = do_the_rest));
  g_autoptr(GString) json = g_string_new(NULL);

  carom_world_record(stage->world, ~(uint32_t)(CAROM_EVENT_BEGIN | CAROM_EVENT_END));
  stage_play(stage, 1);

  CaromEvent it = next(stage, CAROM_EVENT_DEFLECT);
  stage_say(stage, "%d at %g to %g rule %u", N(it.id), it.at.x, it.velocity.x, it.rule);
  it = next(stage, CAROM_EVENT_HEAL);
  stage_say(stage, "%d by %g to %g rule %u", N(it.id), it.amount, it.health, it.rule);
  it = next(stage, CAROM_EVENT_NOTE);
  stage_say(stage, "%d %s rule %u", N(it.id), it.text, it.rule);
  carom_event_append_json(&it, json);
  it = next(stage, CAROM_EVENT_BECOME);
  stage_say(stage, "%d %s to %s at %g rule %u", N(it.id), it.text, it.type, it.at.x, it.rule);
  assert_said(stage, "3 at 2 to -4 rule 1; 1 by 2 to 5 rule 1; 3 a \"note\" rule 1; "
                     "3 dot to mist at -1 rule 1");
  assert_mentions(json->str, "\"text\":\"a \\\"note\\\"\"");
  g_assert_true(g_str_has_suffix(json->str, "}\n"));
}

static void hear(const CaromWorld *world, const CaromEvent *event, void *data)
{
  Stage *stage = data;

  stage_say(stage, "%s with the dot at %g", carom_event_kind_name(event->kind),
            carom_world_get(world, 3, CAROM_X));
  g_assert_false(carom_world_set_velocity(stage->world, 1, 9, 9));
  g_assert_null(carom_world_snapshot(stage->world));
}

static void test_listen(void)
{
  g_autoptr(Stage) stage =
      stage_new("rules: [{between: [dot, ball], use: damage}]\n" MEETING, NULL);
  g_autoptr(CaromSnapshot) start = carom_world_snapshot(stage->world);

  carom_world_listen(stage->world, CAROM_EVENT_HIT, hear, stage);
  carom_world_listen(stage->world, CAROM_EVENT_BEGIN, hear, stage);
  stage_play(stage, 1);
  say_kinds(stage);
  assert_said(stage, "begin with the dot at 2");

  carom_world_restore(stage->world, start);
  stage_play(stage, 1);
  assert_said(stage, "begin with the dot at 2");

  carom_world_restore(stage->world, start);
  carom_world_listen(stage->world, 0, hear, stage);
  stage_play(stage, 1);
  assert_said(stage, "");
}

static void say_pair(Stage *stage, const CaromEventPair *pair)
{
  stage_say(stage, "%s %s > %s %s at %g,%g along %g,%g", or_none(pair->first.type),
            or_none(pair->first.handle), pair->second.type, or_none(pair->second.handle),
            pair->point.x + 0, pair->point.y + 0, pair->normal.x + 0, pair->normal.y + 0);
}

static void test_pair_from_each_side(void)
{
  static const struct {
    CaromVec from;
    const char *said;
  } shots[] = {
      {{-20, 0}, "wall W > dot D at -1,0 along -1,0; dot D > wall W at -1,0 along 1,0"},
      {{20, 0}, "wall W > dot D at 1,0 along 1,0; dot D > wall W at 1,0 along -1,0"},
      {{0, -20}, "wall W > dot D at 0,-10 along 0,-1; dot D > wall W at 0,-10 along 0,1"},
      {{0, 20}, "wall W > dot D at 0,10 along 0,1; dot D > wall W at 0,10 along 0,-1"},
  };

  for (size_t i = 0; i < G_N_ELEMENTS(shots); i++) {
    g_autoptr(Stage) stage =
        stage_new("rules: [{between: [dot, wall], use: damage, with: {max-hits: 1}}]\n"
                  "objects: [{type: wall}]",
                  NULL);
    CaromId dot = carom_world_spawn(stage->world, "dot", shots[i].from.x, shots[i].from.y);

    carom_world_set_velocity(stage->world, dot, -shots[i].from.x, -shots[i].from.y);
    carom_world_set_handle(stage->world, 1, (char *)"W");
    carom_world_set_handle(stage->world, dot, (char *)"D");
    carom_world_record(stage->world, CAROM_EVENT_BEGIN | CAROM_EVENT_HIT | CAROM_EVENT_DEATH);
    stage_play(stage, 1);

    /* The first is still good when the rest have been polled. */
    CaromEvent begin = next(stage, CAROM_EVENT_BEGIN), hit = next(stage, CAROM_EVENT_HIT);

    g_assert_cmpuint(next(stage, CAROM_EVENT_DEATH).agent, ==, 1);
    say_pair(stage, begin.pair);
    say_pair(stage, hit.pair);
    assert_said(stage, shots[i].said);
  }
}

static void test_pair_of_a_hit_from_afar(void)
{
  g_autoptr(Stage) stage = stage_new(MEETING, NULL);
  g_autoptr(GString) json = g_string_new(NULL);

  carom_world_record(stage->world, CAROM_EVENT_HIT);
  carom_world_hit(stage->world, 3, 1, 1, "ice");
  carom_world_hit(stage->world, 0, 1, 1, "ice");

  CaromEvent hit = next(stage, CAROM_EVENT_HIT);

  say_pair(stage, hit.pair);
  say_pair(stage, next(stage, CAROM_EVENT_HIT).pair);
  assert_said(stage,
              "dot none > ball none at 3,0 along 1,0; none none > ball none at 4,0 along 0,0");
  carom_event_append_full_json(&hit, json);
  assert_mentions(json->str, "\"point\":[3,0],\"normal\":[1,0],\"source-type\":\"dot\"");

  /* A copy outlives its pair, and can still be written. */
  stage_play(stage, 1);
  carom_event_append_json(&hit, g_string_truncate(json, 0));
  g_assert_null(strstr(json->str, "point"));
}

static void test_respawn_keeps_the_handle(void)
{
  const char *yaml =
      "rules: [{for: dot, use: respawn, with: {lives: 2, delay: 3}}]\nobjects: [{type: dot}]";
  g_autoptr(Stage) stage = stage_new(yaml, NULL);
  g_autoptr(Stage) plain = stage_new(yaml, NULL);

  carom_world_set_handle(stage->world, 1, (char *)"D");
  carom_world_kill(stage->world, 1, NULL);
  carom_world_kill(plain->world, 1, NULL);
  g_assert_true(carom_world_keeps_handle(stage->world, 1));
  g_assert_cmpuint(carom_world_hash(stage->world), ==, carom_world_hash(plain->world));

  g_autoptr(CaromSnapshot) away = carom_world_snapshot(stage->world);

  carom_world_record(stage->world, CAROM_EVENT_SPAWN);
  for (int round = 0; round < 2; round++) {
    carom_world_restore(stage->world, away);
    stage_play(stage, 4);
    g_assert_cmpstr(next(stage, CAROM_EVENT_SPAWN).handle, ==, "D");
    g_assert_cmpstr(carom_world_handle(stage->world, 2), ==, "D");
    g_assert_false(carom_world_keeps_handle(stage->world, 1));
  }
  carom_world_kill(stage->world, 2, NULL);
  g_assert_false(carom_world_keeps_handle(stage->world, 2));
}

static void test_kind_names(void)
{
  CaromEventKind kind = CAROM_EVENT_SPAWN;

  for (; carom_event_kind_name(kind); kind <<= 1)
    g_assert_cmpuint(carom_event_kind_from_name(carom_event_kind_name(kind)), ==, kind);
  g_assert_cmpuint(kind, >, CAROM_EVENT_NOTE);
  g_assert_cmpuint(carom_event_kind_from_name("dance"), ==, 0);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/event/record", test_record);
  g_test_add_func("/event/fields-of-a-kill", test_fields_of_a_kill);
  g_test_add_func("/event/fields-of-what-did-not-happen", test_fields_of_what_did_not_happen);
  g_test_add_func("/event/fields-of-changes", test_fields_of_changes);
  g_test_add_func("/event/listen", test_listen);
  g_test_add_func("/event/pair-from-each-side", test_pair_from_each_side);
  g_test_add_func("/event/pair-of-a-hit-from-afar", test_pair_of_a_hit_from_afar);
  g_test_add_func("/event/respawn-keeps-the-handle", test_respawn_keeps_the_handle);
  g_test_add_func("/event/kind-names", test_kind_names);
  return g_test_run();
}
