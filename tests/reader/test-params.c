/* Every kind, form, range and role that a plugin can declare. */
#include "reading.h"

#include "model/param.h"
#include "plugin/param-check.h"
#include "rules/scenario.h"

typedef struct {
  double number;
  int64_t whole;
  bool flag;
  int32_t choice;
  const char *text, *counter, *key, *deals, *theirs;
  CaromVec point;
  CaromType type;
  const CaromSelector *among;
  CaromAmount amount;
  CaromList points, types, hears;
  CaromMap factors;
} Params;

static void contact(CaromCall *call G_GNUC_UNUSED)
{
}

CAROM_PLUGIN(probe, .help = "Takes everything", .forms = CAROM_DIRECTED, .contact = contact,
             CAROM_PARAMS(Params, CAROM_NUMBER(Params, number, "0.5", ">0..1", "A number"),
                          CAROM_INTEGER(Params, whole, "3", "1..infinite", "A whole number"),
                          CAROM_BOOL(Params, flag, "true", "A flag"),
                          CAROM_CHOICE(Params, choice, "b", "a|b|c", "A choice"),
                          CAROM_TEXT(Params, text, NULL, CAROM_NO_ROLE, "A text"),
                          CAROM_TEXT(Params, counter, "score", CAROM_COUNTER, "A counter"),
                          CAROM_TEXT(Params, key, NULL, CAROM_KEY, "A key"),
                          CAROM_TEXT(Params, deals, "fire", CAROM_MAKES_KIND, "A kind"),
                          CAROM_TEXT(Params, theirs, NULL, CAROM_OTHERS_PROP, "A prop"),
                          CAROM_POINT(Params, point, "[1, 2]", "A point"),
                          CAROM_TYPE(Params, type, NULL, "A type"),
                          CAROM_SELECTOR(Params, among, "any", "A selector"),
                          CAROM_AMOUNT(Params, amount, "1", "0..infinite", "An amount"),
                          CAROM_PARAM(Params, points, POINT, CAROM_MANY, CAROM_NO_ROLE, NULL, NULL,
                                      "Points"),
                          CAROM_PARAM(Params, types, TYPE, CAROM_MANY, CAROM_NO_ROLE, NULL, NULL,
                                      "Types"),
                          CAROM_TEXTS(Params, hears, NULL, CAROM_NEEDS_CAUSE, "Causes"),
                          CAROM_PARAM(Params, factors, NUMBER, CAROM_KEYED, CAROM_NEEDS_KIND, NULL,
                                      "0..", "Factors")));

#define WITH(keys)                                                                                 \
  "types: {a: {shape: {circle: 1}, props: {power: 2}}, b: {shape: {circle: 1}, props: {mass: "     \
  "1}}}\nrules: [{between: [a, b], use: probe, with: {" keys "}}]"

static CaromRegistry *registry;

static const Params *params_of(const CaromScenario *scenario)
{
  return scenario->rule_set.rules.items[0].params;
}

static void test_defaults(void)
{
  g_autoptr(CaromScenario) scenario = must_load(registry, WITH("whole: null"));
  const Params *with = params_of(scenario);

  g_assert_cmpfloat(with->number, ==, 0.5);
  g_assert_cmpint(with->whole, ==, 3);
  g_assert_true(with->flag);
  g_assert_cmpint(with->choice, ==, 1);
  g_assert_null(with->text);
  g_assert_cmpfloat(with->point.y, ==, 2);
  g_assert_cmpuint(with->type, ==, 0);
  g_assert_true(selector_has(with->among, 2));
  g_assert_cmpfloat(with->amount.number, ==, 1);
  g_assert_cmpuint(with->points.count + with->factors.count, ==, 0);
  g_assert_false(scenario->rule_set.rules.items[0].given[1]);
  g_assert_cmpstr(carom_scenario_rule(scenario, 1)->values[0], ==, "0.5");
  g_assert_null(carom_scenario_rule(scenario, 1)->values[4]);
}

static void test_values(void)
{
  g_autoptr(CaromScenario) scenario = must_load(
      registry, WITH("number: 1, whole: infinite, flag: False, choice: c, text: 'a, b', type: b, "
                     "among: [b], amount: power, theirs: mass"));
  const Params *with = params_of(scenario);

  g_assert_cmpfloat(with->number, ==, 1);
  g_assert_cmpint(with->whole, ==, INT64_MAX);
  g_assert_false(with->flag);
  g_assert_cmpint(with->choice, ==, 2);
  g_assert_cmpstr(with->text, ==, "a, b");
  g_assert_cmpuint(with->type, ==, 2);
  g_assert_true(selector_has(with->among, 2) && !selector_has(with->among, 1));
  g_assert_cmpstr(with->amount.prop, ==, "power");
  g_assert_true(scenario->rule_set.rules.items[0].given[0]);
  g_assert_cmpstr(carom_scenario_rule(scenario, 1)->values[4], ==, "\"a, b\"");
}

static void test_forms(void)
{
  g_autoptr(CaromScenario) many = must_load(
      registry, WITH("points: [[1, 2], [3, 4]], types: [b, a], factors: {fire: 2, ice: 0.5}"));
  g_autoptr(CaromScenario) one = must_load(registry, WITH("points: [5, 6], types: b"));
  const Params *with = params_of(many);

  g_assert_cmpuint(with->points.count, ==, 2);
  g_assert_cmpfloat(((const CaromVec *)with->points.items)[1].x, ==, 3);
  g_assert_cmpuint(((const CaromType *)with->types.items)[1], ==, 1);
  g_assert_cmpstr(with->factors.keys[1], ==, "ice");
  g_assert_cmpfloat(((const double *)with->factors.values)[1], ==, 0.5);

  with = params_of(one);
  g_assert_cmpuint(with->points.count, ==, 1);
  g_assert_cmpfloat(((const CaromVec *)with->points.items)[0].y, ==, 6);
  g_assert_cmpuint(with->types.count, ==, 1);
}

static void test_refusals(void)
{
  assert_refused(registry, WITH("number: ^0"), "more than 0");
  assert_refused(registry, WITH("number: ^1.01"), "at most 1");
  assert_refused(registry, WITH("number: ^infinite"), "finite");
  assert_refused(registry, WITH("whole: ^1.5"), "whole number");
  assert_refused(registry, WITH("choice: ^zzz"), "a, b or c");
  assert_refused(registry, WITH("text: ^[a]"), "not a list");
  assert_refused(registry, WITH("point: [^2e12, 0]"), "limit of 1e12");
  assert_refused(registry, WITH("amount: ^-1"), "at least 0");
  assert_refused(registry, WITH("amount: ^2x"), "must be a number");
  assert_refused(registry, WITH("amount: ^powr"), "did you mean 'power'?");
  assert_refused(registry, WITH("theirs: ^power"), "the type 'b' has no prop");
  assert_refused(registry, WITH("factors: {fire: ^-1}"), "at least 0");
  assert_refused(registry, WITH("factors: ^[1]"), "a map");
}

static void test_roles(void)
{
  g_autoptr(CaromScenario) scenario = must_load(
      registry,
      WITH(
          "key: space, factors: {fire: 1, fyre: 1}, hears: [killed, expird]") "\n"
                                                                              "expect: [{counter: "
                                                                              "score.red, is: 0}]");
  const char *const *warnings = carom_scenario_warnings(scenario);

  g_assert_cmpstrv(carom_scenario_info(scenario)->counters, ((const char *[]){"score", NULL}));
  g_assert_cmpstrv(carom_scenario_info(scenario)->keys, ((const char *[]){"space", NULL}));
  g_assert_cmpstrv(
      warnings,
      ((const char *[]){
          "t.yaml:2:77: warning: nothing deals hits of the kind 'fyre'; did you mean 'fire'?",
          "t.yaml:2:103: warning: nothing dies of the cause 'expird'; did you mean 'expired'?",
          NULL}));
}

static void test_declarations(void)
{
  static const struct {
    CaromParam param;
    const char *words;
  } unsound[] = {
      {{"p", NULL, NULL, "", 0, 99}, "kind"},
      {{"p", NULL, NULL, "", 0, CAROM_PARAM_NUMBER, 7}, "form"},
      {{"p", NULL, NULL, "", 0, CAROM_PARAM_TEXT, CAROM_ONE, 99}, "role"},
      {{"p", NULL, NULL, "", 0, CAROM_PARAM_NUMBER, CAROM_ONE, CAROM_KEY}, "role"},
      {{"p", NULL, "1-2", "", 0, CAROM_PARAM_NUMBER}, "range"},
      {{"p", NULL, "2..1", "", 0, CAROM_PARAM_NUMBER}, "range"},
      {{"p", NULL, "0..1", "", 0, CAROM_PARAM_TEXT}, "range"},
      {{"p", NULL, NULL, "", 0, CAROM_PARAM_CHOICE}, "a|b|c"},
      {{"p", NULL, "a|a", "", 0, CAROM_PARAM_CHOICE}, "distinct"},
      {{"p", "2", "0..1", "", 0, CAROM_PARAM_NUMBER}, "default"},
      {{"p", "[1", NULL, "", 0, CAROM_PARAM_POINT}, "default"},
  };

  for (size_t i = 0; i < G_N_ELEMENTS(unsound); i++) {
    g_autofree char *fault = param_fault(&unsound[i].param);

    g_assert_nonnull(fault);
    g_assert_nonnull(strstr(fault, unsound[i].words));
  }
}

int main(int argc, char **argv)
{
  g_autoptr(CaromRegistry) plugins = carom_registry_new();
  g_autoptr(GError) error = NULL;

  g_test_init(&argc, &argv, NULL);
  registry = plugins;
  carom_registry_add(registry, &carom_plugin_probe, NULL, &error);
  g_assert_no_error(error);
  g_test_add_func("/params/defaults", test_defaults);
  g_test_add_func("/params/values", test_values);
  g_test_add_func("/params/forms", test_forms);
  g_test_add_func("/params/refusals", test_refusals);
  g_test_add_func("/params/roles", test_roles);
  g_test_add_func("/params/declarations", test_declarations);
  return g_test_run();
}
