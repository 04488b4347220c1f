/* Plugins' state across versions of the plugin, and across numberings. */
#include "saves.h"

#define SCENE                                                                                      \
  "objects: [{type: ball, at: [0, 0]}, {type: dot, at: [1, 0]}]\n"                                 \
  "rules: [{between: [dot, ball], use: probe}]\n"

#define SIZES(size) .rule_size = (size), .object_size = (size), .contact_size = (size)

/* Version 0 keeps a float in each place. */
static void keep_floats(CaromCall *call)
{
  *(float *)call->rule_state = 1;
  *(float *)call->object_state = 2;
  *(float *)call->contact_state = 3;
  *(float *)carom_block(call, call->other, 77, sizeof(float)) = 4;
  *(float *)carom_pair_block(call, call->self, call->other, sizeof(float)) = 5;
}

/* Version 1 keeps doubles. */
static void widen(CaromCall *call)
{
  const CaromSaved *saved = call->saved;
  double *state = saved->state;

  say(call, "%d v%d of %d and %d, %d bytes", N(saved->kind), N(saved->version), N(call->self),
      N(call->other), N(saved->size));
  if (saved->version == 1)
    return;
  if (saved->kind == CAROM_BLOCK_STATE)
    state = carom_block(call, call->self, saved->key, sizeof *state);
  if (saved->kind == CAROM_PAIR_STATE)
    state = carom_pair_block(call, call->self, call->other, sizeof *state);
  g_assert_cmpfloat(*state, ==, 0);
  *state = *(const float *)saved->bytes;
}

static void say_doubles(CaromCall *call)
{
  say(call, "%g %g %g %g %g, begins %d", *(double *)call->rule_state, *(double *)call->object_state,
      *(double *)call->contact_state, *(double *)carom_block(call, call->other, 77, sizeof(double)),
      *(double *)carom_pair_block(call, call->self, call->other, sizeof(double)), N(call->begins));
}

static GBytes *save_of_floats(uint64_t version)
{
  g_autoptr(Stage) stage = stage_new(
      SCENE, PROBE(.contact = keep_floats, SIZES(sizeof(float)), .state_version = version));

  stage_play(stage, 1);
  return save_of(stage->world);
}

static void test_migration(void)
{
  g_autoptr(GBytes) save = save_of_floats(0);
  g_autoptr(Stage) stage = stage_load(SCENE, PROBE(.contact = say_doubles, .resume = widen,
                                                   SIZES(sizeof(double)), .state_version = 1));

  resume(stage->world, save);
  assert_said(stage,
              "3 v0 of 1 and 0, 4 bytes; 4 v0 of 2 and 1, 4 bytes; 1 v0 of 2 and 0, 4 bytes; "
              "2 v0 of 2 and 1, 4 bytes; 0 v0 of 0 and 0, 4 bytes");
  carry_over(stage->world, stage->world);
  assert_said(stage,
              "3 v1 of 1 and 0, 8 bytes; 4 v1 of 2 and 1, 8 bytes; 1 v1 of 2 and 0, 8 bytes; "
              "2 v1 of 2 and 1, 8 bytes; 0 v1 of 0 and 0, 8 bytes");
  stage_play(stage, 1);
  assert_said(stage, "1 2 3 4 5, begins 0");
}

static void assert_refused_by(uint64_t version, const CaromPlugin *probe, const char *cause)
{
  g_autoptr(GBytes) save = save_of_floats(version);
  g_autoptr(Stage) stage = stage_new(SCENE, probe);

  assert_refused(stage->world, save, cause);
  stage_play(stage, 1);
}

static void refuse(CaromCall *call)
{
  carom_fail(call, "too old to convert");
}

static void meddle(CaromCall *call)
{
  carom_kill(call, 1, "meddling");
}

static void renumber_out_of_turn(CaromCall *call)
{
  carom_saved_name(call, 1);
}

static void test_refusals(void)
{
  assert_refused_by(2, PROBE(.state_version = 1, .resume = widen), "a newer plugin 'probe'");
  assert_refused_by(0, PROBE(.state_version = 1), "needs a `resume` hook");
  assert_refused_by(0, PROBE(SIZES(16)), "the plugin 'probe' has changed in size");
  assert_refused_by(0, PROBE(.state_version = 1, .resume = refuse), "too old to convert");
  assert_refused_by(0, PROBE(.state_version = 1, .resume = meddle), "carom_kill() in `resume`");

  g_autoptr(Stage) stage = stage_new(SCENE, PROBE(.contact = renumber_out_of_turn));

  g_assert_false(carom_world_step(stage->world, NULL));
  assert_mentions(carom_world_error(stage->world)->message, "carom_saved_name() in `contact`");
}

typedef struct {
  CaromOrigin origin;
  uint64_t traits, rule;
  CaromName given, made;
} Notes;

static void take_notes(CaromCall *call)
{
  *(Notes *)call->rule_state =
      (Notes){carom_origin(call, call->self), carom_traits_of(call, call->self), call->rule,
              carom_team_of(call, call->self), carom_name(call, "made in the run")};
}

static void renumber_notes(CaromCall *call)
{
  const Notes *notes = call->saved->bytes;
  CaromOrigin origin = carom_saved_origin(call, &notes->origin);

  say(call, "%s %s %s", carom_type_name(call, origin.type), carom_text(call, origin.team),
      carom_text(call, origin.credit_name));
  say(call, "%s", carom_type_name(call, carom_saved_type(call, notes->origin.type)));
  say(call, "%s", carom_text(call, carom_saved_name(call, notes->given)));
  say(call, "%s", carom_text(call, carom_saved_name(call, notes->made)));
  g_assert_cmpuint(carom_saved_rule(call, (uint32_t)notes->rule), ==, call->rule);
  g_assert_cmpuint(carom_saved_traits(call, notes->traits), ==, carom_traits_of(call, 1));
  g_assert_cmpuint(carom_traits_of(call, 1), ==, 2);
}

static void test_renumbering(void)
{
  const CaromPlugin *probe =
      PROBE(.born = take_notes, .resume = renumber_notes, .rule_size = sizeof(Notes));
  g_autoptr(Stage) before = stage_new("  elf: {shape: {circle: 1}}\n"
                                      "objects: [{type: elf, at: [0, 0], name: ada, team: red}]\n"
                                      "rules: [{for: elf, use: probe}]\n",
                                      probe);
  g_autoptr(Stage) after = stage_load("  orc: {shape: {circle: 1}, team: green}\n"
                                      "  elf: {shape: {circle: 1}}\n"
                                      "objects:\n"
                                      "  - {type: orc, at: [0, 0], health: 2}\n"
                                      "  - {type: elf, at: [0, 0], team: blue}\n"
                                      "rules: [{for: orc, use: respawn}, {for: elf, use: probe}]\n",
                                      probe);

  carry_over(before->world, after->world);
  assert_said(after, "elf red ada; elf; red; made in the run");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/migration", test_migration);
  g_test_add_func("/refusals", test_refusals);
  g_test_add_func("/renumbering", test_renumbering);
  return g_test_run();
}
