/* Each mistake is blamed on its own place, in words that name its cause. */
#include "reading.h"

#define TYPES "types: {ship: {shape: {circle: 1}, tags: [craft]}, rock: {shape: {circle: 2}}}\n"
#define RED TYPES "objects: [{type: ship, name: red}]\n"
#define SHIP(keys) "types: {ship: {shape: {circle: 1}, " keys "}}"
#define SHAPE(shape) "types: {ship: {shape: " shape "}}"
#define RULE(keys) TYPES "rules: [" keys "]"
#define DAMAGE(keys) RULE("{between: [ship, rock], use: damage, " keys "}")
#define OBJECT(keys) TYPES "objects:\n  - {type: ship, " keys "}"
#define ACTION(keys) RED "script: [" keys "]"
#define EXPECT(keys) RED "expect: [" keys "]"

typedef struct {
  const char *text, *words;
} Mistake;

static const Mistake yaml[] = {
    {"types:\n^\tship: {shape: {circle: 1}}", "tab"},
    {"types:\n  ship:\n    shape: {circle: 1}\n^\thealth: 2", "tab"},
    {SHAPE("{^circle:1}"), "write 'circle: 1'"},
    {SHIP("props: {^power:1}"), "write 'power: 1'"},
    {"types:\n  ship:\n    shape:\n      ^circle:1", "write 'circle: 1'"},
    {OBJECT("at: ^[1,5, 2,5]"), "decimals with a point"},
    {SHIP("health: 1,^5"), "decimals with a point"},
    {"types:\n  ship:\n    shape: {circle: 1}\n    health: ^1,5", "decimals with a point"},
    {SHIP("color: ^#8cf"), "in quotes: \"#8cf\""},
    {"types:\n  ship:\n    color: ^#8cf\n    shape: {circle: 1}", "in quotes: \"#8cf\""},
    {TYPES "name: ^\u201cDuel\u201d", "curly quotes"},
    {"types:\n^\u00a0\u00a0ship: {shape: {circle: 1}}", "no-break space"},
    {"ticks:^\u00a05\n" TYPES, "no-break space"},
    {SHAPE("{^circle:\u00a01}"), "no-break space"},
    {TYPES "name: ^Duel\u00a0", "no-break space"},
    {"^```yaml\n" TYPES "```", "Markdown fence"},
    {"{\n  ^// the types\n  \"types\": {}}", "starts with #"},
    {TYPES "ticks: &d^\u00e9but 1", "ASCII letters"},
    {TYPES "name: caf^\xe9", "Latin-1"},
    {TYPES "name: \u00e9^\x01", "control characters"},
    {TYPES "^---\nticks: 5", "second document"},
    {"carom: ^2\nlayers: []", "newer Carom"},
    {TYPES "ticks: 1\n^ticks: 2", "first given on line 2"},
    {TYPES "ticks: ^*many", "no anchor &many"},
    {"types: &all {ship: ^*all}", "inside its own anchor"},
    {"types: {<<: ^5}", "'<<' takes a map"},
    {"types: {^[a]: 1}", "a key must be a word"},
    {TYPES "name: ^!secret x", "unknown YAML tag"},
    {TYPES "name: ^\"a\\0b\"", "character zero"},
    {TYPES "name: ^\"open\n", "closing quote"},
    {"types: ^{ship: {shape: {circle: 1}}\n", "closing }"},
    {"^- a\n- b", "not a scenario"},
    {"^", "needs 'types'"},
};

static const Mistake values[] = {
    {TYPES "^Ticks: 5", "did you mean 'ticks'? (upper and lower case differ)"},
    {SHIP("^max_health: 5"), "did you mean 'max-health'? (with - for _)"},
    {SHIP("^colour: red"), "did you mean 'color'?"},
    {TYPES "world: {^zzz: 1}", "expected size, edges, sweep, sweep-turns, deaths, seed or rate"},
    {TYPES "ticks: ^2.5", "a whole number"},
    {TYPES "ticks: ^1_000", "no unit or separator"},
    {TYPES "ticks: ^\"5\"", "remove the quotes"},
    {TYPES "ticks: ^-1", "at least 0"},
    {TYPES "ticks:^", "has no value"},
    {SHIP("angle: ^\u22125"), "minus sign"},
    {SHIP("angle: ^.nan"), "finite"},
    {SHIP("angle: ^1e999"), "finite"},
    {SHIP("health: ^infinite"), "finite"},
    {SHIP("ghost: ^maybe"), "true or false"},
    {SHIP("ghost: ^1"), "true or false"},
    {SHIP("color: ^\"#12345\""), "like \"#8cf\""},
    {TYPES "world: {edges: ^warp, size: [9, 9]}", "did you mean 'wrap'?"},
    {TYPES "world: {edges: ^wrap}", "needs the world's 'size'"},
    {TYPES "world: {size: [9, ^0]}", "more than 0"},
    {TYPES "world: {seed: ^18446744073709551616}", "at most 18446744073709551615"},
    {TYPES "objects: ^{type: ship}", "must be a list"},
};

static const Mistake types[] = {
    {"types: {ship: ^{health: 2}}", "the type 'ship' needs 'shape'"},
    {SHAPE("^circle"), "such as {circle: 5}"},
    {SHAPE("^[]"), "is empty"},
    {SHAPE("{circle: ^-1}"), "at least 0"},
    {SHAPE("{circle: 1, box: ^[1, 1]}"), "both 'circle' and 'box'"},
    {SHAPE("{box: ^[1]}"), "[width, height]"},
    {SHAPE("{polygon: ^[[0, 0], [2, 2], [2, 0], [0, 2]]}"), "crosses"},
    {SHAPE("{polygon: ^[[0, 0], [2, 2], [0, 0]]}"), "three different corners"},
    {SHIP("health: ^0"), "more than 0"},
    {SHIP("lifetime: ^0"), "more than 0"},
    {SHIP("health: ^3, max-health: 2"), "above 'max-health'"},
    {SHIP("tags: [^ship]"), "defined twice"},
    {"types: {^any: {shape: {circle: 1}}}", "every type"},
    {SHIP("parts: [^shp]"), "did you mean 'ship'?"},
    {SHIP("parts: ^[ship]"), "in a circle, so they would never end: ship -> ship"},
    {"types: {a: {shape: {circle: 1}, parts: ^[b]}, b: {shape: {circle: 1}, parts: [{type: a}]}}",
     "a -> b -> a"},
    {SHIP("parts: [{type: ship, ^name: x}]"), "cannot go in 'parts'"},
};

static const Mistake rules[] = {
    {RULE("^{use: damage}"), "needs one of: between, for"},
    {DAMAGE("^max-hits: 1"), "goes inside 'with'"},
    {RULE("^{for: ship}"), "needs 'use'"},
    {RULE("{between: [ship, ^crafts], use: damage}"), "did you mean 'craft'?"},
    {RULE("{between: ^[ship], use: damage}"), "two sides"},
    {RULE("{between: [ship, rock], use: ^damgae}"), "did you mean"},
    {RULE("{for: ship, use: ^damage}"), "needs 'between"},
    {RULE("{between: [ship, rock], use: ^immunity}"), "needs 'for'"},
    {RULE("{for: ship, use: immunity, ^within: 2}"), "goes with 'between'"},
    {RULE("{for: ship, use: immunity, with: {first: ^0}}"), "'first' must be"},
    {RULE("{for: ship, use: tally, with: {when: ^end}}"), "needs 'between'"},
    {RULE("^{for: ship, use: spawn-on-death}"), "needs 'spawn'"},
    {RULE("{for: ship, use: spawn-on-death, with: {spawn: ^craft}}"), "one type"},
    {RULE("{for: ship, use: tally, name: a}, {for: rock, use: tally, name: ^a}"), "defined twice"},
    {RULE("{between: [ship, rock], use: solid, with: {only: ^up}}"), "top"},
    {RULE("{between: [ship, rock], use: solid, with: {step: ^4}}"), "give 'up: [0, -1]' too"},
    {DAMAGE("with: {^max_hits: 1}"), "did you mean 'max-hits'?"},
    {DAMAGE("with: {amount: ^power}"), "the type 'ship' has no prop 'power'"},
    {DAMAGE("chance: ^1.5"), "at most 1"},
    {DAMAGE("if: {team: ^red}"), "same or other"},
    {DAMAGE("if: ^{prop: power}"), "needs 'is'"},
    {DAMAGE("if: {^is: 1}"), "needs a 'prop' or a 'counter'"},
    {DAMAGE("if: {team: same, ^of: second}"), "there is neither"},
    {DAMAGE("if: {health: ^{min: 2, max: 1}}"), "empty"},
};

static const Mistake objects[] = {
    {OBJECT("parent: ^nobody"), "'nobody'"},
    {OBJECT("name: a, parent: ^a"), "its own parent"},
    {OBJECT("name: a, parent: ^b") "\n  - {type: ship, name: b, parent: a}", "circle"},
    {OBJECT("name: a") "\n  - {type: ship, parent: a, ^velocity: [1, 0]}", "moves with it"},
    {TYPES "objects:\n  - type: ship\n  - at: [0, 0]\n    type: ^shp", "did you mean 'ship'?"},
    {TYPES "objects: [^{at: [0, 0]}]", "needs 'type'"},
    {OBJECT("name: ^craft"), "already a tag, at t.yaml:1:"},
    {OBJECT("^tags: [a]"), "belong to a type"},
    {OBJECT("^name: a, grid: {columns: 2, step: [1, 1]}"), "for one object"},
    {OBJECT("^name: a, scatter: {count: 1, area: [0, 0, 1, 1]}"), "for one object"},
    {OBJECT("grid: ^{columns: 2}"), "needs 'step'"},
    {OBJECT("scatter: ^{count: 1}"), "needs an 'area'"},
    {OBJECT("^at: [1, 1], scatter: {count: 1, area: [0, 0, 1, 1]}"), "would do nothing"},
    {OBJECT("scatter: {count: 1, area: [0, 0, 1, 1], speed: ^[2, 1]}"), "lesser first"},
    {OBJECT("owner: ^late") "\n  - {type: ship, name: late}", "listed before"},
    {OBJECT("owner: ^ship"), "is a type, not an object"},
    {OBJECT("name: me, owner: ^me"), "own itself"},
    {ACTION("{tick: ^0, kill: red}"), "at least 1"},
    {ACTION("^{kill: red}"), "needs 'tick'"},
    {ACTION("{tick: 1, kill: ^rad}"), "did you mean 'red'?"},
    {ACTION("{tick: 1, kill: red, press: ^a}"), "both 'kill' and 'press'"},
    {ACTION("{tick: 1, kill: red, times: ^2}"), "needs 'every'"},
    {ACTION("^{tick: 1, set: red}"), "something to set"},
    {ACTION("{tick: 1, spawn: {type: ship}, ^at: [1, 1]}"), "inside 'spawn'"},
    {ACTION("{tick: 1, spawn: {type: ship, name: ^red}}"), "defined twice"},
};

static const Mistake expectations[] = {
    {EXPECT("{tick: ^0, count: ship, is: 1}"), "at least 1"},
    {EXPECT("^{count: ship}"), "needs 'is'"},
    {EXPECT("^{object: red}"), "something to check"},
    {EXPECT("{object: ^rad, alive: true}"), "did you mean 'red'?"},
    {EXPECT("{count: ship, is: 1, ^health: 1}"), "only with 'object'"},
    {EXPECT("{counter: ^score, is: 0}"), "no rule names the counter 'score'"},
    {EXPECT("{events: ^hits, is: 0}"), "did you mean 'hit'?"},
    {EXPECT("{events: hit, where: {^cause: damage}, is: 0}"), "unknown key 'cause'"},
    {EXPECT("{events: hit, where: {rule: ^shot}, is: 0}"), "unknown rule 'shot'"},
    {EXPECT("{outcome: ^won}"), "no entry of 'until'"},
    {RED "until: {all: ^[]}", "at least one"},
    {RED "until: {events: hit, is: 1, where: {rule: ^shot}}", "unknown rule 'shot'"},
};

typedef struct {
  const Mistake *mistakes;
  size_t count;
} Table;

static void test_table(const void *data)
{
  const Table *table = data;
  g_autoptr(CaromRegistry) registry = carom_registry_new();

  for (size_t i = 0; i < table->count; i++)
    assert_refused(registry, table->mistakes[i].text, table->mistakes[i].words);
}

static char *error_of(const char *text)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;

  g_assert_null(carom_scenario_parse(text, -1, "t.yaml", registry, NULL, &error));
  return g_strdup(error->message);
}

static void test_parts_have_a_depth(void)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GString) text = g_string_new("types:\n  t0: {shape: {circle: 1}}\n");

  for (int i = 1; i <= 16; i++)
    g_string_append_printf(text, "  t%d: {shape: {circle: 1}, parts: [t%d]}\n", i, i - 1);
  carom_scenario_unref(must_load(registry, text->str));
  g_string_append(text, "  t17: {shape: {circle: 1}, parts: ^[t16]}");
  assert_refused(registry, text->str, "the limit of 16");
}

static void test_a_fast_turn_is_warned_of(void)
{
  static const struct {
    const char *world;
    int spin;
    bool warns;
  } cases[] = {{"{}", 45, true}, {"{}", -45, true}, {"{}", 2, false}, {"{sweep-turns: true}", 45}};
  g_autoptr(CaromRegistry) registry = carom_registry_new();

  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text =
        g_strdup_printf("world: %s\n" TYPES "rules: [{between: [ship, rock], use: damage}]\n"
                        "objects: [{type: ship, shape: {box: [100, 2]}, spin: %d}, {type: rock}]",
                        cases[i].world, cases[i].spin);
    g_autoptr(GPtrArray) problems = carom_scenario_inspect(text, -1, "t.yaml", registry, NULL);

    g_assert_cmpuint(problems->len, ==, cases[i].warns);
    if (cases[i].warns)
      g_assert_nonnull(strstr(((CaromProblem *)problems->pdata[0])->message, "pass over a 'rock'"));
  }
}

static void test_what_is_born_a_part_is_not_warned_of(void)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();

  for (unsigned loose = 0; loose <= 1; loose++) {
    g_autofree char *text = g_strdup_printf(
        "types: {ship: {shape: {circle: 1}}, axe: {shape: {box: [99, 2]}, spin: 45}}\n"
        "rules: [{between: [axe, ship], use: damage},\n"
        "        {for: ship, use: emit, with: {spawn: axe, attach: %s}}]\n"
        "objects: [{type: ship}]",
        loose ? "false" : "true");
    g_autoptr(GPtrArray) problems = carom_scenario_inspect(text, -1, "t.yaml", registry, NULL);

    g_assert_cmpuint(problems->len, ==, loose);
  }
}

static void test_shows_the_line(void)
{
  g_autofree char *message = error_of(TYPES "objects:\r\n  - {name: \u00e9\u65e5, type: shp}\r\n");

  g_assert_cmpstr(message, ==,
                  "t.yaml:3:22: unknown type 'shp'; did you mean 'ship'?\n"
                  "    3 |   - {name: \u00e9\u65e5, type: shp}\n"
                  "      |                       ^");
}

static void test_cuts_a_long_line(void)
{
  g_autofree char *filler = g_strnfill(100000, 'x');
  g_autofree char *text = g_strdup_printf("{name: %s, ticks: %s, types: {}}", filler, filler);
  g_autofree char *message = error_of(text);

  g_assert_true(g_str_has_prefix(message, "t.yaml:1:100017: "));
  g_assert_cmpuint(strlen(message), <, 1000);
}

static void test_escapes_stay_text(void)
{
  g_autofree char *message = error_of(TYPES "\"\\e[31m\\n\": 1");

  g_assert_null(strchr(message, '\033'));
  g_assert_nonnull(strstr(message, "[31m"));
}

#define ADD_TABLE(name)                                                                            \
  g_test_add_data_func("/errors/" #name, &(Table){name, G_N_ELEMENTS(name)}, test_table)

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  ADD_TABLE(yaml);
  ADD_TABLE(values);
  ADD_TABLE(types);
  ADD_TABLE(rules);
  ADD_TABLE(objects);
  ADD_TABLE(expectations);
  g_test_add_func("/errors/parts-have-a-depth", test_parts_have_a_depth);
  g_test_add_func("/errors/a-fast-turn-is-warned-of", test_a_fast_turn_is_warned_of);
  g_test_add_func("/errors/a-part-is-not-warned-of", test_what_is_born_a_part_is_not_warned_of);
  g_test_add_func("/errors/shows-the-line", test_shows_the_line);
  g_test_add_func("/errors/cuts-a-long-line", test_cuts_a_long_line);
  g_test_add_func("/errors/escapes-stay-text", test_escapes_stay_text);
  return g_test_run();
}
