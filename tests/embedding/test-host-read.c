/* What plugin.h promises of the calls that read, and of parameters. */
#include "stage.h"

#define ON_BALL "rules: [{for: ball, use: probe}]\n"

/* ---- From any hook --------------------------------------------------------------------------- */

static void survey(CaromCall *call)
{
  CaromVec size = carom_size(call), way = carom_offset(call, VEC(95, 10), VEC(5, 45));
  char copy[] = "word";

  say(call, "%gx%g edges %d way %g,%g", size.x, size.y, carom_edges(call), way.x, way.y);
  say(call, "%u types, %s, %s, %s", carom_type_count(call), carom_type_name(call, MIST),
      or_none(carom_type_name(call, 0)), or_none(carom_type_name(call, MIST + 1)));
  say(call, "mass %g %g %g", carom_type_prop(call, BALL, "mass", -1),
      carom_type_prop(call, DOT, "mass", -1), carom_type_prop(call, 99, "mass", -1));
  say(call, "selects %d %d %d %d %d", carom_selects(call, call->subjects, BALL),
      carom_selects(call, call->subjects, DOT), carom_selects(call, call->subjects, 0),
      carom_selects(call, NULL, 0), carom_selects(call, call->subjects, 9999));

  g_assert_cmpuint(carom_name(call, copy), ==, carom_name(call, "word"));
  g_assert_cmpuint(carom_name(call, "other"), !=, carom_name(call, "word"));
  g_assert_cmpstr(carom_text(call, carom_name(call, copy)), ==, "word");
  g_assert_cmpuint(carom_name(call, NULL), ==, 0);
  g_assert_null(carom_text(call, 0));
}

static void test_survey(void)
{
  g_autoptr(Stage) stage = stage_new("world: {size: [100, 50], edges: wrap}\n" ON_BALL,
                                     PROBE(.configure = survey, .pulse = survey));
  const char *expected = "100x50 edges 1 way 10,-15; 4 types, mist, none, none; mass 2 -1 -1; "
                         "selects 1 0 0 1 0";

  assert_said(stage, expected);
  stage_play(stage, 1);
  assert_said(stage, expected);
}

static void calculate(CaromCall *call)
{
  for (int step = -720; step <= 720; step++) {
    double degrees = step * 0.75, x = step / 37.0;
    CaromVec way = carom_direction(call, degrees);

    g_assert_cmpfloat_with_epsilon(way.x, cos(degrees * G_PI / 180), 1e-14);
    g_assert_cmpfloat_with_epsilon(way.y, sin(degrees * G_PI / 180), 1e-14);
    g_assert_cmpfloat_with_epsilon(remainder(carom_heading(call, way) - degrees, 360), 0, 1e-12);
    g_assert_cmpfloat_with_epsilon(carom_exp(call, x) / exp(x), 1, 1e-14);
    g_assert_cmpfloat_with_epsilon(carom_log(call, exp(x)), x, 1e-13);
    g_assert_cmpfloat_with_epsilon(carom_pow(call, 1.7, x) / pow(1.7, x), 1, 1e-13);
  }

  CaromVec up = carom_direction(call, -450);

  say(call, "%.17g,%.17g", up.x + 0, up.y);
  say(call, "%g %g %g", carom_heading(call, VEC(-1, 0)), carom_heading(call, VEC(-1, -0.0)),
      carom_heading(call, VEC(-0.0, 0)));
  say(call, "%.17g %g %g %g", carom_pow(call, -2, 3), carom_pow(call, 0, 0), carom_pow(call, 0, 2),
      carom_pow(call, 2, -2));
  say(call, "%g %g %g", carom_log(call, 0), carom_exp(call, -INFINITY), carom_exp(call, 1000));
  say(call, "%g %g", carom_sqrt(call, 9), carom_length(call, VEC(3, 4)));
}

static void test_arithmetic(void)
{
  g_autoptr(Stage) stage = stage_new(ON_BALL, PROBE(.configure = calculate));

  assert_said(stage, "0,-1; 180 180 0; -8 1 0 0.25; -inf 0 inf; 3 5");
}

/* ---- Parameters and `configure` -------------------------------------------------------------- */

typedef struct {
  double number;
  int64_t max_count;
  bool if_;
  int32_t choice;
  const char *text;
  CaromVec point;
  CaromType type;
  const CaromSelector *among;
  CaromAmount amount;
  CaromList texts;
  CaromMap prices;
  double derived;
} Params;

static void complete(CaromCall *call)
{
  Params *draft = call->draft;

  g_assert_true(call->params == draft && !call->rule_state && call->self == 0);
  draft->derived = draft->number * 2;
}

static void recite(CaromCall *call)
{
  const Params *with = call->params;

  g_assert_null(call->draft);
  say(call, "%g %d %d %d %s %g,%g %u %d %g", with->number, N(with->max_count), with->if_,
      with->choice, or_none(with->text), with->point.x, with->point.y, with->type,
      carom_selects(call, with->among, WALL), with->derived);
  say(call, "amount %g", carom_amount(call, call->self, with->amount));
  say(call, "allows %d %d", carom_allows(with->texts, "ice"), carom_allows(with->texts, "ic"));
  say(call, "given %d %d", carom_given(call, "max-count"), carom_given(call, "if"));
  for (uint64_t i = 0; i < with->prices.count; i++)
    say(call, "%s %g", with->prices.keys[i], ((const double *)with->prices.values)[i]);
}

static Stage *stage_with_params(const char *with)
{
  g_autofree char *yaml =
      g_strdup_printf("rules: [{for: ball, use: probe, with: %s}]\nobjects: [{type: ball}]", with);

  return stage_new(
      yaml,
      PROBE(.configure = complete, .born = recite,
            CAROM_PARAMS(
                Params, CAROM_NUMBER(Params, number, "1.5", "0..", ""),
                CAROM_INTEGER(Params, max_count, NULL, "1..", ""),
                CAROM_BOOL(Params, if_, "true", ""), CAROM_CHOICE(Params, choice, "b", "a|b|c", ""),
                CAROM_TEXT(Params, text, NULL, CAROM_NO_ROLE, ""),
                CAROM_POINT(Params, point, "[1, 2]", ""), CAROM_TYPE(Params, type, NULL, ""),
                CAROM_SELECTOR(Params, among, "any", ""),
                CAROM_AMOUNT(Params, amount, "infinite", "0..infinite", ""),
                CAROM_TEXTS(Params, texts, NULL, CAROM_NO_ROLE, ""),
                CAROM_PARAM(Params, prices, NUMBER, CAROM_KEYED, CAROM_NO_ROLE, NULL, NULL, ""))));
}

static void test_parameters(void)
{
  g_autoptr(Stage) bare = stage_with_params("{}");
  g_autoptr(Stage) full =
      stage_with_params("{number: 4, max-count: 7, if: false, choice: c, text: hi, point: [3, 4],"
                        " type: wall, among: round, amount: mass, texts: ice,"
                        " prices: {pear: 2, fig: 0.5}}");

  assert_said(bare, "1.5 0 1 1 none 1,2 0 1 3; amount inf; allows 1 1; given 0 0");
  assert_said(full, "4 7 0 2 hi 3,4 3 0 8; amount 2; allows 1 0; given 1 1; pear 2; fig 0.5");
}

static void reject_number(CaromCall *call)
{
  carom_reject(call, ((const Params *)call->params)->number > 1 ? "number" : NULL,
               "not to my taste");
}

static void test_reject(void)
{
  const CaromPlugin *probe =
      PROBE(.configure = reject_number,
            CAROM_PARAMS(Params, CAROM_NUMBER(Params, number, NULL, NULL, "")));
  g_autoptr(GError) at_param = NULL;
  g_autoptr(GError) at_rule = NULL;

  g_assert_null(
      stage_try("rules:\n- for: ball\n  use: probe\n  with: {number: 2}", probe, &at_param));
  g_assert_null(
      stage_try("rules:\n- for: ball\n  use: probe\n  with: {number: 1}", probe, &at_rule));
  assert_mentions(at_param->message, "stage.yaml:9:");
  assert_mentions(at_param->message, "not to my taste");
  assert_mentions(at_rule->message, "stage.yaml:7:");
}

static void declare_and_unhook(CaromCall *call)
{
  carom_declare(call, CAROM_MAKES_KIND, "frost");
  carom_declare(call, CAROM_COUNTER, "flakes");
  carom_declare(call, CAROM_KEY, "f");
  if (call->rule == 1)
    carom_unhook(call, CAROM_HOOK_PULSE);
}

static void say_rule(CaromCall *call)
{
  say(call, "rule %u", call->rule);
}

static void test_declare_and_unhook(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{for: ball, use: probe}, {for: ball, use: probe},\n"
                                     "        {for: ball, use: immunity, with: {kinds: frost}}]\n"
                                     "objects: [{type: ball}]",
                                     PROBE(.configure = declare_and_unhook, .pulse = say_rule));
  const CaromScenario *scenario = carom_world_scenario(stage->world);

  stage_play(stage, 1);
  assert_said(stage, "rule 2");
  g_assert_cmpstr(carom_scenario_warnings(scenario)[0], ==, NULL);
  g_assert_cmpstrv(carom_scenario_info(scenario)->counters, ((const char *[]){"flakes", NULL}));
  g_assert_cmpstrv(carom_scenario_info(scenario)->keys, ((const char *[]){"f", NULL}));
}

/* ---- Objects --------------------------------------------------------------------------------- */

static void describe(CaromCall *call, CaromId id)
{
  CaromOrigin from = carom_origin(call, id);

  say(call, "life %d type %u %s of %s owner %d mass %g", carom_life(call, id),
      carom_type_of(call, id), or_none(carom_text(call, carom_name_of(call, id))),
      or_none(carom_text(call, carom_team_of(call, id))), N(carom_owner_of(call, id)),
      carom_prop(call, id, "mass", -1));
  if (from.type)
    say(call, "from %d type %u for %d %s of %s", N(from.source), from.type, N(from.credit),
        or_none(carom_text(call, from.credit_name)), or_none(carom_text(call, from.team)));
}

static void describe_all(CaromCall *call)
{
  describe(call, 3);
  describe(call, 4);
  describe(call, 99);
  g_assert_cmpfloat(carom_get(call, 99, CAROM_HEALTH), ==, 0);
  say(call, "named %d %d %d", N(carom_named(call, "shot")), N(carom_named(call, "king")),
      N(carom_named(call, NULL)));
  say(call, "counters %g %g", carom_counter(call, "score"), carom_counter(call, "unheard-of"));
}

static void test_objects(void)
{
  g_autoptr(Stage) stage = stage_new(ON_BALL "objects: [{type: wall, name: king, team: red},\n"
                                             "  {type: dot, name: knight, owner: king},\n"
                                             "  {type: ball, name: shot, owner: knight},\n"
                                             "  {type: dot, team: blue}]",
                                     PROBE(.pulse = describe_all));

  carom_world_add(stage->world, "score", 5);
  carom_world_kill(stage->world, 1, NULL);
  carom_world_kill(stage->world, 2, NULL);
  stage_play(stage, 1);
  assert_said(stage,
              "life 2 type 1 shot of none owner 2 mass 2; from 3 type 1 for 1 king of red; "
              "life 2 type 2 none of blue owner 0 mass -1; from 4 type 2 for 4 none of blue; "
              "life 0 type 0 none of none owner 0 mass -1; named 3 0 0; counters 5 0");
}

static void look_around(CaromCall *call)
{
  CaromVec here = carom_position(call, call->self);
  CaromTouch touch = carom_touch(call), far = carom_measure(call, call->self, 4);

  say(call, "at %g by %g", here.x, carom_velocity(call, call->self).x);
  say(call, "time %g point %g normal %g depth %g, far %g", touch.time, touch.point.x,
      touch.normal.x, touch.depth + 0, far.depth);

  carom_spawn(call, DOT, here);
  CaromFinds all = carom_all(call, NULL);
  CaromFinds circle = carom_in_circle(call, NULL, here, 5);
  CaromFinds box = carom_in_box(call, call->others, VEC(0, -9), VEC(99, 9));
  CaromFinds ray = carom_ray(call, NULL, VEC(50, 0), VEC(5, 0));
  CaromFinds nearest = carom_nearest(call, NULL, VEC(0, 4), INFINITY, 1);

  /* Each answer must have outlasted the later ones. */
  stage_say_finds(call->user_data, "all", all, false);
  stage_say_finds(call->user_data, "circle", circle, true);
  stage_say_finds(call->user_data, "box", box, false);
  stage_say_finds(call->user_data, "ray", ray, true);
  stage_say_finds(call->user_data, "nearest", nearest, false);
  say(call, "count %d %d", N(carom_count(call, NULL)), N(carom_count(call, call->others)));
}

static void test_queries_in_the_move(void)
{
  g_autoptr(Stage) stage = stage_new(
      "rules: [{between: [ball, dot], use: probe}]\n"
      "objects: [{type: ball, velocity: [8, 0]}, {type: dot, at: [4, 0]},\n"
      "          {type: mist, at: [2, 6]}, {type: wall, at: [40, 0], velocity: [-40, 0]}]",
      PROBE(.contact = look_around));

  stage_play(stage, 1);
  assert_said(stage, "at 2 by 8; time 0.25 point 3 normal 1 depth 0, far -26; all 1 2 3 4; "
                     "circle 1@0 2@1 3@3; box 2; ray 4@19 2@45; nearest 3; count 4 1");
}

static void count_the_living(CaromCall *call)
{
  say(call, "life %d of %s at %g, count %d, named %d", carom_life(call, call->self), call->cause,
      carom_position(call, call->self).x, N(carom_count(call, call->subjects)),
      N(carom_named(call, "hero")));
  stage_say_finds(call->user_data, "near", carom_in_circle(call, NULL, VEC(0, 0), 99), false);
}

static void test_queries_leave_out_the_dead(void)
{
  g_autoptr(Stage) stage =
      stage_new("rules: [{between: [dot, ball], use: sun}, {for: ball, use: probe}]\n"
                "objects: [{type: ball, name: hero, velocity: [8, 0]}, {type: dot, at: [4, 0]}]",
                PROBE(.death = count_the_living));

  stage_play(stage, 1);
  assert_said(stage, "life 4 of damage at 2, count 0, named 0; near 2");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/host/survey", test_survey);
  g_test_add_func("/host/arithmetic", test_arithmetic);
  g_test_add_func("/host/parameters", test_parameters);
  g_test_add_func("/host/reject", test_reject);
  g_test_add_func("/host/declare-and-unhook", test_declare_and_unhook);
  g_test_add_func("/host/objects", test_objects);
  g_test_add_func("/host/queries-in-the-move", test_queries_in_the_move);
  g_test_add_func("/host/queries-leave-out-the-dead", test_queries_leave_out_the_dead);
  return g_test_run();
}
