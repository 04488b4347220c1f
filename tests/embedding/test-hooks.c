/* What plugin.h promises of when hooks run, what they are told, and the state that they keep. */
#include "stage.h"

#define ON_BALL "rules: [{for: ball, use: probe}]\n"

static void trace(CaromCall *call)
{
  static const char *const hooks[] = {"configure", "born", "pulse", "tick", "admit", "contact",
                                      "jostle",    "end",  "guard", "hurt", "death"};

  say(call, "%s %d %d @%g%s", hooks[call->hook], N(call->self), N(call->other), call->time,
      call->begins ? " begins" : "");
}

static void test_order(void)
{
  g_autoptr(Stage) stage =
      stage_new("rules: [{between: [ball, dot], use: probe},\n"
                "        {between: [dot, ball], use: damage, with: {amount: 5, every: 1}}]\n"
                "objects: [{type: dot, at: [2.5, 0]}, {type: ball, velocity: [1, 0]}]",
                PROBE(.configure = trace, .born = trace, .pulse = trace, .tick = trace,
                      .admit = trace, .contact = trace, .jostle = trace, .end = trace,
                      .guard = trace, .hurt = trace, .death = trace));

  assert_said(stage, "configure 0 0 @0; born 2 0 @0");
  stage_play(stage, 1);
  assert_said(stage, "pulse 0 0 @0; tick 2 0 @0; admit 2 1 @0.5 begins; contact 2 1 @0.5 begins; "
                     "guard 2 1 @0.5; hurt 2 1 @0.5");
  stage_play(stage, 1);
  assert_said(stage, "pulse 0 0 @0; tick 2 0 @0; admit 2 1 @0; contact 2 1 @0; guard 2 1 @0; "
                     "hurt 2 1 @0; death 2 1 @0; end 2 1 @1");
  stage_play(stage, 1);
  assert_said(stage, "pulse 0 0 @0");
}

static void say_self(CaromCall *call)
{
  say(call, "%u:%d", call->rule, N(call->self));
}

static void test_order_of_subjects(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{for: round, use: probe}, {for: dot, use: probe}]\n"
                                     "objects: [{type: dot}, {type: ball}, {type: dot}]",
                                     PROBE(.born = say_self, .tick = say_self));

  assert_said(stage, "1:1; 2:1; 1:2; 1:3; 2:3");
  stage_play(stage, 1);
  assert_said(stage, "1:2; 1:1; 1:3; 2:1; 2:3");
}

static void count_calls(CaromCall *call)
{
  int *of_rule = call->rule_state, *of_subject = call->object_state;
  int *of_contact = call->contact_state;

  g_assert_cmpuint(((uintptr_t)of_rule | (uintptr_t)of_subject | (uintptr_t)of_contact) % 8, ==, 0);
  g_assert_true(carom_state_of(call, call->self) == of_subject);
  say(call, "%d>%d %d %d %d", N(call->self), N(call->other), ++*of_rule, ++*of_subject,
      ++*of_contact);
}

static void test_state(void)
{
  g_autoptr(Stage) stage =
      stage_new("rules: [{between: [ball, ball], use: probe, within: 1}]\n"
                "objects: [{type: ball}, {type: ball, at: [3, 0]}]",
                PROBE(.contact = count_calls, .end = count_calls, .rule_size = sizeof(int),
                      .object_size = sizeof(int), .contact_size = sizeof(int)));

  stage_play(stage, 1);
  assert_said(stage, "1>2 1 1 1; 2>1 2 1 1");

  g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(stage->world);

  carom_world_set_position(stage->world, 2, 9, 0);
  stage_play(stage, 1);
  assert_said(stage, "1>2 3 2 2; 2>1 4 2 2");
  carom_world_set_position(stage->world, 2, 3, 0);
  stage_play(stage, 1);
  assert_said(stage, "1>2 5 3 1; 2>1 6 3 1");

  carom_world_restore(stage->world, snapshot);
  stage_play(stage, 1);
  assert_said(stage, "1>2 3 2 2; 2>1 4 2 2");
}

static void hold_pointers(CaromCall *call)
{
  int *mine = call->object_state, *block = carom_block(call, call->self, 0, sizeof(int));
  CaromId child = 0;

  for (int i = 1; i <= 3000; i++) {
    child = carom_spawn(call, BALL, VEC(0, 0));
    carom_block(call, call->self, (uint64_t)i, 64);
  }
  say(call, "%d %d %d %d", carom_state_of(call, call->self) == mine,
      carom_block(call, call->self, 0, 0) == block, !carom_state_of(call, child),
      !carom_state_of(call, 2));
}

static void test_pointers_last_for_the_hook(void)
{
  g_autoptr(Stage) stage = stage_new(ON_BALL "objects: [{type: ball}, {type: dot}]",
                                     PROBE(.tick = hold_pointers, .object_size = sizeof(int)));

  stage_play(stage, 1);
  assert_said(stage, "1 1 1 1");
}

static int bump(int *block)
{
  return block ? ++*block : 0;
}

static void use_blocks(CaromCall *call)
{
  uint32_t size = call->tick == 1 && call->rule == 1 ? sizeof(int) : 0;

  say(call, "%d%d%d", bump(carom_block(call, 0, 2, size)), bump(carom_block(call, 1, 2, size)),
      bump(carom_pair_block(call, 1, 2, size)));
  g_assert_null(carom_block(call, 99, 2, sizeof(int)));
  if (call->tick == 5)
    carom_drop_block(call, 0, 2);
}

static void test_blocks(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{for: ball, use: probe}, {for: ball, use: probe}]\n"
                                     "objects: [{type: ball}, {type: dot}]\n"
                                     "script: [{tick: 3, kill: dot}, {tick: 4, kill: ball}]",
                                     PROBE(.pulse = use_blocks));

  stage_play(stage, 1);

  g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(stage->world);

  assert_said(stage, "111; 000");
  for (int pass = 0; pass < 2; pass++) {
    stage_play(stage, 5);
    assert_said(stage, "222; 000; 330; 000; 400; 000; 500; 000; 000; 000");
    carom_world_restore(stage->world, snapshot);
  }
}

/* Writes 1 to the kind of state that the test picks, or with none to nothing. */
static void write_one(CaromCall *call)
{
  char nothing = 0;
  char *places[] = {
      &nothing,
      call->rule_state,
      call->object_state,
      call->contact_state,
      carom_block(call, 0, 1, 1),
      carom_block(call, call->self, 1, 1),
      carom_pair_block(call, call->self, call->other, 1),
  };

  *places[*(int *)((Stage *)call->user_data)->data] = 1;
}

static void test_hash_covers_state(void)
{
  uint64_t hashes[7];

  for (int place = 0; place < (int)G_N_ELEMENTS(hashes); place++) {
    g_autoptr(Stage) stage = stage_new(
        "rules: [{between: [ball, dot], use: probe}]\nobjects: [{type: ball}, {type: dot}]",
        PROBE(.contact = write_one, .rule_size = 1, .object_size = 1, .contact_size = 1));

    stage->data = &place;
    stage_play(stage, 1);
    hashes[place] = carom_world_hash(stage->world);
    for (int earlier = 0; earlier < place; earlier++)
      g_assert_cmpuint(hashes[earlier], !=, hashes[place]);
  }
}

static void draw(CaromCall *call)
{
  double sum = 0;

  for (int i = 0; i < 10000; i++) {
    double number = carom_random(call);

    g_assert_true(number >= 0 && number < 1);
    sum += number;
  }
  g_assert_cmpfloat_with_epsilon(sum / 10000, 0.5, 0.015);
  if (carom_selects(call, call->subjects, BALL))
    say(call, "%.17g", sum);
}

static void test_each_rule_has_its_own_stream(void)
{
  g_autoptr(Stage) alone = stage_new(ON_BALL, PROBE(.pulse = draw));
  g_autoptr(Stage) second =
      stage_new("rules: [{for: dot, use: probe}, {for: ball, use: probe}]", PROBE(.pulse = draw));
  g_autoptr(Stage) reseeded = stage_new("world: {seed: 2}\n" ON_BALL, PROBE(.pulse = draw));

  stage_play(alone, 2);
  stage_play(second, 2);
  stage_play(reseeded, 2);
  g_assert_cmpstr(second->said->str, ==, alone->said->str);
  g_assert_cmpstr(reseeded->said->str, !=, alone->said->str);
}

static void refuse_on_tick_2(CaromCall *call)
{
  if (call->tick == 2)
    call->verdict = CAROM_REFUSE;
}

static void test_admit(void)
{
  const char *yaml = "rules: [{between: [ball, dot], use: probe}]\n"
                     "objects: [{type: ball}, {type: dot}]";
  g_autoptr(Stage) stage =
      stage_new(yaml, PROBE(.admit = refuse_on_tick_2, .contact = trace, .end = trace));
  g_autoptr(Stage) unpaired = stage_new(yaml, PROBE(.admit = trace));

  stage_play(stage, 3);
  assert_said(stage, "contact 1 2 @0 begins; end 1 2 @0; contact 1 2 @0 begins");
  stage_play(unpaired, 1);
  assert_said(unpaired, "");
}

static void shove(CaromCall *call)
{
  trace(call);
  if (carom_type_of(call, call->other) == WALL)
    carom_deflect(call, call->self, VEC(0, 1));
}

static void test_jostle(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{between: [ball, [dot, wall]], use: probe}]\n"
                                     "objects: [{type: ball, velocity: [2, 0]}, {type: dot},\n"
                                     "          {type: wall, at: [3, 0]}]",
                                     PROBE(.contact = shove, .jostle = trace));

  stage_play(stage, 1);
  assert_mentions(stage->said->str, "contact 1 2 @0 begins; contact 1 3 @0.5 begins; "
                                    "jostle 1 2 @0.5");
}

static void halve_or_block(CaromCall *call)
{
  say(call, "guard %u sees %g of %g", call->rule, call->hit->amount, call->hit->asked);
  call->hit->amount /= 2;
  if (g_str_equal(call->hit->kind, "fire"))
    call->verdict = CAROM_BLOCK;
}

static void say_hurt(CaromCall *call)
{
  const CaromHit *hit = call->hit;

  if (call->rule == 1)
    say(call, "hurt %g as %g lost %g life %d rule %u", hit->asked, hit->amount, hit->lost,
        carom_life(call, call->self), hit->rule);
}

static void say_death(CaromCall *call)
{
  if (call->rule == 1)
    say(call, "death of %s by %s", call->cause, call->hit ? call->hit->kind : "no hit");
}

static void test_guard_hurt_death(void)
{
  g_autoptr(Stage) stage =
      stage_new("rules: [{for: ball, use: probe}, {for: ball, use: probe}]\n"
                "objects: [{type: ball}, {type: ball}]",
                PROBE(.guard = halve_or_block, .hurt = say_hurt, .death = say_death));

  g_assert_cmpint(carom_world_hit(stage->world, 0, 1, 8, "fire"), ==, CAROM_BLOCKED);
  assert_said(stage, "guard 1 sees 8 of 8");
  carom_world_hit(stage->world, 0, 1, 80, "ice");
  assert_said(stage, "guard 1 sees 80 of 80; guard 2 sees 40 of 80; "
                     "hurt 80 as 20 lost 10 life 3 rule 0; death of damage by ice");
  carom_world_kill(stage->world, 2, "age");
  assert_said(stage, "death of age by no hit");
}

static void hit_back(CaromCall *call)
{
  if (carom_life(call, call->self) != CAROM_ALIVE)
    return;

  CaromOutcome outcome = carom_hit(call, call->self, call->other, 4, "thorns");

  say(call, "%d has %g, %s", N(call->self), carom_get(call, call->self, CAROM_HEALTH),
      outcome == CAROM_QUEUED ? "queued" : "dealt");
}

static void test_hits_inside_hurt_are_queued(void)
{
  g_autoptr(Stage) stage =
      stage_new(ON_BALL "objects: [{type: ball}, {type: ball}]", PROBE(.hurt = hit_back));

  carom_world_hit(stage->world, 2, 1, 4, "ice");
  assert_said(stage, "1 has 6, queued; 2 has 6, queued; 1 has 2, queued; 2 has 2, queued");
  g_assert_false(carom_world_is_alive(stage->world, 1));
}

static void spawn_and_die(CaromCall *call)
{
  carom_spawn(call, DOT, VEC(0, 0));
  carom_kill(call, call->self, "brief");
}

static void test_what_born_does_waits(void)
{
  g_autoptr(Stage) stage =
      stage_new(ON_BALL "objects: [{type: ball}]", PROBE(.born = spawn_and_die));

  g_assert_true(carom_world_is_alive(stage->world, 1));
  g_assert_cmpuint(carom_world_count(stage->world, "dot"), ==, 0);
  stage_play(stage, 1);
  g_assert_false(carom_world_is_alive(stage->world, 1));
  assert_field(stage, 2, CAROM_AGE, 1);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hooks/order", test_order);
  g_test_add_func("/hooks/order-of-subjects", test_order_of_subjects);
  g_test_add_func("/hooks/state", test_state);
  g_test_add_func("/hooks/pointers-last-for-the-hook", test_pointers_last_for_the_hook);
  g_test_add_func("/hooks/blocks", test_blocks);
  g_test_add_func("/hooks/hash-covers-state", test_hash_covers_state);
  g_test_add_func("/hooks/each-rule-has-its-own-stream", test_each_rule_has_its_own_stream);
  g_test_add_func("/hooks/admit", test_admit);
  g_test_add_func("/hooks/jostle", test_jostle);
  g_test_add_func("/hooks/guard-hurt-death", test_guard_hurt_death);
  g_test_add_func("/hooks/hits-inside-hurt-are-queued", test_hits_inside_hurt_are_queued);
  g_test_add_func("/hooks/what-born-does-waits", test_what_born_does_waits);
  return g_test_run();
}
