/* Writing settings into a scenario's text, in many layouts. */
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "support.h"
#include "text/rewrite.h"
#include "text/text-file.h"
#include "text/trials.h"

#define SETTINGS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define BOM "\xef\xbb\xbf"

typedef struct {
  const char *text, *setting, *expected;
  const char *doubt; /* a part of why it becomes an entry of `set`, if it does */
} Case;

static const Case values[] = {
    {"ticks:   5   # é → 😀\n", "ticks=77", "ticks:   77   # é → 😀\n"},
    {"name: é😀\nworld: {é😀: 1, seed: 2}", "world.seed=30", "name: é😀\nworld: {é😀: 1, seed: 30}"},
    {"name: \"a\xe2\x80\xa8 b\"\nticks: 1\n", "ticks=2", "name: \"a\xe2\x80\xa8 b\"\nticks: 2\n"},
    {"ticks: !!int &t 5\n", "ticks=6", "ticks: !!int &t 6\n"},
    {"---\n# c\nticks: 5\n...\n", "world.seed=2", "---\n# c\nticks: 5\nworld: {seed: 2}\n...\n"},
    {"ticks: # none\nname: a\n", "ticks=3", "ticks: 3 # none\nname: a\n"},
    {"world: ~\n", "world.seed=3", "world: {seed: 3}\n"},
    {"world: {}\n", "world.seed=3", "world: {seed: 3}\n"},
    {"world: { rate: 1 } # c\n", "world.seed=3", "world: { rate: 1, seed: 3 } # c\n"},
    {"world:\n    rate: 1 # c\n\n# d\nticks: 1", "world.seed=3",
     "world:\n    rate: 1 # c\n    seed: 3\n\n# d\nticks: 1"},
    {"types:\n  a.b: {health: 1}\n  a: {health: 1}\n", "types.a.b.health=2",
     "types:\n  a.b: {health: 2}\n  a: {health: 1}\n"},
    {"types: {a: {health: 1}}\n", "types.a.props.é=2",
     "types: {a: {health: 1, props: {\"é\": 2}}}\n"},
    {"types: {a: {color: 'red'}}\n", "types.a.color=#fff", "types: {a: {color: '#fff'}}\n"},
    {"rules:\n- name: r\n  use: x\n", "rules.r.chance=min(a, b)",
     "rules:\n- name: r\n  use: x\n  chance: \"min(a, b)\"\n"},
    {"rules:\n- with:\n    a: 1 # c\n    b: 2\n", "rules.1.with={a: 1, c: 3}",
     "rules:\n- with:\n    a: 1 # c\n    c: 3\n"},
    {"rules:\n- with:\n  - 1\n  use: x\n", "rules.1.with=5", "rules:\n- with: 5\n  use: x\n"},
    {"rules:\n  - a: 1\n    b: 2\n", "rules.1.a=null", "rules:\n  - b: 2\n"},
    {"objects: [{at: [ 1.50,2 ]}]\n", "objects.1.at=[1.50, 9]", "objects: [{at: [ 1.50,9 ]}]\n"},
    {"objects:\n- at:\n  - 1 # x\n  - 2 # y\n", "objects.1.at=[30, 40]",
     "objects:\n- at:\n  - 30 # x\n  - 40 # y\n"},
    {"objects:\n  - type: a\n", "objects.1.at=[3, 4]", "objects:\n  - type: a\n    at: [3, 4]\n"},
};

static const Case entries[] = {
    {"ticks: 1", "objects.1={type: a}", "ticks: 1\nobjects:\n  - {type: a}"},
    {"objects: # soon\nticks: 1\n", "objects.1={type: a}",
     "objects: # soon\n  - {type: a}\nticks: 1\n"},
    {"objects: []\n", "objects.1={type: a}", "objects: [{type: a}]\n"},
    {"objects:\n- # c - d\n  type: a # e\n\n# f\nticks: 1\n", "objects.2={type: b}",
     "objects:\n- # c - d\n  type: a # e\n- {type: b}\n\n# f\nticks: 1\n"},
    {"objects: [\n  {type: a} # c\n]\n", "objects.2={type: b}",
     "objects: [\n  {type: a}, # c\n  {type: b}\n]\n"},
    {"objects: [\n  {type: a}, # c\n]\n", "objects.2={type: b}",
     "objects: [\n  {type: a}, # c\n  {type: b},\n]\n"},
    {"objects:\n  - map:\n      rows: |\n        ##\n\nticks: 1\n", "objects.2={type: b}",
     "objects:\n  - map:\n      rows: |\n        ##\n  - {type: b}\n\nticks: 1\n"},
    {"objects:\n  # c\n  - type: a # its own\n    at: [1, 2]\n  # d\n  - type: b\n",
     "objects.1=null", "objects:\n  # c\n  # d\n  - type: b\n"},
    {"objects:\n  - type: a\nticks: 1\n", "objects.1=null", "objects:\nticks: 1\n"},
    {"objects: [a, b, c]\n", "objects.1=null", "objects: [b, c]\n"},
    {"objects: [a, b, c]\n", "objects.2=null", "objects: [a, c]\n"},
    {"objects: [a, b, c]\n", "objects.3=null", "objects: [a, b]\n"},
    {"objects: [a]\n", "objects.1=null", "objects: []\n"},
    {"objects: [a, # c\n          b]\n", "objects.2=null", "objects: [a # c\n          ]\n"},
    {"objects: [\n  a, # c\n  b\n]\n", "objects.2=null", "objects: [\n  a # c\n]\n"},
    {"rules:\n- p:\n  - [1, 1] # a\n  - [2, 2]\n  - [3, 3] # c\n", "rules.1.p=[[1, 1], [3, 3]]",
     "rules:\n- p:\n  - [1, 1] # a\n  - [3, 3] # c\n"},
    {"rules: [{p: [[1, 1], [3, 3]]}]\n", "rules.1.p=[[1, 1], [2, 2], [3, 3]]",
     "rules: [{p: [[1, 1], [2, 2], [3, 3]]}]\n"},
    {"rules:\n- p:\n  - [1, 1] # a\n  # c\n  - [3, 3] # c\n",
     "rules.1.p=[[0, 0], [1, 1], [2, 2], [3, 3]]",
     "rules:\n- p:\n  - [0, 0]\n  - [1, 1] # a\n  - [2, 2]\n  # c\n  - [3, 3] # c\n"},
    {"rules: [{p: [[1, 1], # a\n   [3, 3]]}] # c\n", "rules.1.p=[[1, 1], [2, 2], [3, 3]]",
     "rules: [{p: [[1, 1], # a\n   [2, 2],\n   [3, 3]]}] # c\n"},
    {"rules:\n- p:\n  - [1, 1] # a\n  - [3, 3] # c\n", "rules.1.p=[[1, 0], [2, 2], [3, 3]]",
     "rules:\n- p:\n  - [1, 0] # a\n  - [2, 2]\n  - [3, 3] # c\n"},
    {"rules: [{p: [1, 2]}]\n", "rules.1.p=[[3, 4]]", "rules: [{p: [[3, 4]]}]\n"},
    {"{\n\t\"objects\": [\n\t\t{\"type\": \"a\"}\n\t]\n}\n", "objects.2={type: b, at: [.5, 1]}",
     "{\n\t\"objects\": [\n\t\t{\"type\": \"a\"},\n\t\t{\"type\": \"b\", \"at\": [0.5, "
     "1]}\n\t]\n}\n"},
    {"{\"ticks\":1}", "world.seed=18446744073709551615",
     "{\"ticks\":1, \"world\": {\"seed\": 18446744073709551615}}"},
};

static const Case rows[] = {
    {"objects:\n- map:\n    rows: | # c\n      #é.\n      ...\n    cell: 1\n",
     "objects.1.map.rows=\"#..\\n.😀#\\n\"",
     "objects:\n- map:\n    rows: | # c\n      #..\n      .😀#\n    cell: 1\n"},
    {"objects:\n- map:\n    rows: |-\n      #.\n       #", "objects.1.map.rows=\"#.\\n##\"",
     "objects:\n- map:\n    rows: |-\n      #.\n      ##"},
    {"objects:\n- map:\n    rows:\n    - '#.' # c\n    - ..\n",
     "objects.1.map.rows=[\"##\", \"#.\"]",
     "objects:\n- map:\n    rows:\n    - '##' # c\n    - \"#.\"\n"},
};

static const Case shared[] = {
    {"types:\n  a: &a {health: 1}\n  b: *a\n", "types.b.health=2",
     "types:\n  a: &a {health: 1}\n  b: *a\nset:\n  - \"types.b.health=2\"\n", "alias *a"},
    {"types:\n  a: &a {health: 1}\n  b: *a\n", "types.a.health=2",
     "types:\n  a: &a {health: 1}\n  b: *a\nset:\n  - \"types.a.health=2\"\n", "anchor &a"},
    {"types: {a: &a {health: 1}, b: {<<: *a}}\nset: ticks=1\n", "types.b.health=2",
     "types: {a: &a {health: 1}, b: {<<: *a}}\nset: [ticks=1, \"types.b.health=2\"]\n", "alias *a"},
    {"types: {a: &a {health: 1}, b: {<<: *a}}\n", "types.b.spin=2",
     "types: {a: &a {health: 1}, b: {<<: *a, spin: 2}}\n"},
    {"types: {a: &unused {health: 1}}\n", "types.a.health=2", "types: {a: &unused {health: 2}}\n"},
    {"objects: [&o {type: a}, *o]\n", "objects.2=null", "objects: [&o {type: a}]\n"},
    {"objects: [{at: &p [1, 1]}, {at: *p}]\n", "objects.1=null",
     "objects: [{at: &p [1, 1]}, {at: *p}]\nset:\n  - \"objects.1=null\"\n", "something else"},
    {"include: base.yaml\n", "types.rock.health=2",
     "include: base.yaml\nset:\n  - \"types.rock.health=2\"\n", "included file"},
    {"include: base.yaml\nset: []\n", "objects.1.at=[1, 2]",
     "include: base.yaml\nset: [\"objects.big.at=[1, 2]\"]\n", "included file"},
    {"include: base.yaml\nset: ['objects.big.at=[1, 2]'] # c\n", "objects.1.at=[3, 4]",
     "include: base.yaml\nset: ['objects.big.at=[3, 4]'] # c\n"},
    {"include: base.yaml\nobjects: [{spin: 1}]\n", "objects.2.spin=2",
     "include: base.yaml\nobjects: [{spin: 2}]\n"},
    {"include: base.yaml\n", "objects.2={type: rock}",
     "include: base.yaml\nobjects:\n  - {type: rock}\n"},
    {"include: base.yaml\n", "world.seed=9", "include: base.yaml\nworld: {seed: 9}\n"},
    {"world: {seed: 1}\nset: ['world={seed: 2}']\n", "world.seed=3",
     "world: {seed: 1}\nset: ['world={seed: 2}', \"world.seed=3\"]\n", "'set'"},
};

static char *in_style(const char *text, const char *mark, const char *line_end)
{
  GString *styled = g_string_new(text);
  g_string_replace(styled, "\n", line_end, 0);
  g_string_prepend(styled, mark);
  return g_string_free(styled, FALSE);
}

static void check_cases(const Case *cases, size_t count)
{
  static const char *const styles[][2] = {{"", "\n"}, {"", "\r\n"}, {BOM, "\r\n"}, {BOM, "\r"}};
  write_file("base.yaml", "world: {seed: 4}\ntypes: {rock: {health: 1}}\nobjects: [{name: big}]");
  for (const Case *one = cases; one < cases + count; one++) {
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++) {
      const char *line_end = strchr(one->text, '\n') ? styles[i][1] : "\n";
      g_autofree char *text = in_style(one->text, styles[i][0], line_end);
      g_autofree char *expected = in_style(one->expected, styles[i][0], line_end);
      g_autoptr(GString) doubts = g_string_new(NULL);
      g_autoptr(GError) error = NULL;
      g_autofree char *written =
          rewrite_scenario(text, "a.yaml", SETTINGS(one->setting), doubts, &error);
      g_assert_no_error(error);
      g_assert_cmpstr(written, ==, expected);
      g_assert_cmpint(doubts->len > 0, ==, one->doubt != NULL);
      assert_has(doubts->str, one->doubt ? one->doubt : "");
    }
  }
}

static void test_values(void)
{
  check_cases(values, G_N_ELEMENTS(values));
}

static void test_entries(void)
{
  check_cases(entries, G_N_ELEMENTS(entries));
}

static void test_rows(void)
{
  check_cases(rows, G_N_ELEMENTS(rows));
}

static void test_aliases_and_includes(void)
{
  check_cases(shared, G_N_ELEMENTS(shared));
}

/* ---- The examples ---------------------------------------------------------------------------- */

static void collect_numbers(const Tree *tree, const char *path, GPtrArray *paths)
{
  double number;
  if (tree_number(tree, &number))
    g_ptr_array_add(paths, g_strdup(path));
  for (guint i = 0; i < tree_count(tree); i++) {
    g_autofree char *inner =
        tree_key(tree, i) ? g_strconcat(path, *path ? "." : "", tree_key(tree, i)->text, NULL)
                          : g_strdup_printf("%s.%u", path, i + 1);
    if (!g_str_equal(inner, "carom"))
      collect_numbers(tree_item(tree, i), inner, paths);
  }
}

/* A number that is changed and changed back leaves every byte as it was. */
static void test_the_examples_come_back_whole(void)
{
  g_autofree char *folder = g_build_filename(g_getenv("CAROM_SOURCE"), "data/examples", NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  int in_place = 0;
  for (const char *name; (name = g_dir_read_name(dir));) {
    g_autofree char *file = g_build_filename(folder, name, NULL), *text = NULL;
    if (!g_str_has_suffix(name, ".yaml"))
      continue;
    g_assert_true(g_file_get_contents(file, &text, NULL, NULL));
    g_autoptr(Tree) tree = scenario_tree(text, file, NULL, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    collect_numbers(tree, "", paths);
    for (guint i = 0; i < paths->len; i += 23) {
      g_autofree char *there = g_strconcat(paths->pdata[i], "=12345", NULL);
      g_autofree char *back =
          g_strconcat(paths->pdata[i], "=", tree_find(tree, paths->pdata[i])->text, NULL);
      g_autoptr(GString) doubts = g_string_new(NULL);
      g_autofree char *changed = rewrite_scenario(text, file, SETTINGS(there), doubts, NULL);
      assert_has(changed, "12345");
      if (doubts->len > 0 || strstr(text, "include:"))
        continue;
      g_autofree char *again = rewrite_scenario(changed, file, SETTINGS(back), doubts, NULL);
      g_assert_cmpstr(again, ==, text);
      in_place++;
    }
  }
  g_assert_cmpint(in_place, >, 60);
}

/* ---- Files ----------------------------------------------------------------------------------- */

static GBytes *encode(const char *text, const char *encoding)
{
  gsize size;
  char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
  return g_bytes_new_take(bytes, size);
}

static void assert_holds(const char *path, GBytes *bytes)
{
  g_autofree char *contents = NULL;
  gsize size;
  g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
  g_assert_cmpmem(contents, size, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void test_a_file_keeps_its_encoding_mode_and_links(void)
{
  static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
  g_assert_cmpint(symlink("real.yaml", "link.yaml"), ==, 0);
  for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
    g_autoptr(GBytes) old = encode(BOM "name: é😀\r\n", encodings[i]);
    g_autoptr(GBytes) new = encode(BOM "name: ü\r\n", encodings[i]);
    g_file_set_contents("real.yaml", g_bytes_get_data(old, NULL), (gssize)g_bytes_get_size(old),
                        NULL);
    g_chmod("real.yaml", 0640);
    g_autofree char *text = text_file_decode(old);
    g_assert_cmpstr(text, ==, BOM "name: é😀\r\n");

    g_assert_true(text_file_replace("link.yaml", old, BOM "name: ü\r\n", NULL));
    assert_holds("real.yaml", new);
    GStatBuf status;
    g_assert_cmpint(g_stat("real.yaml", &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0640);
    g_assert_true(g_file_test("link.yaml", G_FILE_TEST_IS_SYMLINK));

    /* It no longer holds what the caller last saw. */
    g_autoptr(GError) error = NULL;
    g_assert_false(text_file_replace("link.yaml", old, "ticks: 1", &error));
    assert_has(error->message, "has changed");
    assert_holds("real.yaml", new);
  }
  g_autoptr(GDir) dir = g_dir_open(".", 0, NULL);
  for (const char *name; (name = g_dir_read_name(dir));)
    g_assert_false(g_str_has_prefix(name, ".carom"));
}

/* ---- Trials ---------------------------------------------------------------------------------- */

/* Takes the list. */
static void assert_trials(GStrv trials, const char *expected)
{
  g_autofree char *joined = g_strjoinv(" ", trials);
  g_assert_cmpstr(joined, ==, expected);
  g_strfreev(trials);
}

static void test_a_trial_replaces_only_what_it_overrides(void)
{
  assert_trials(trials_with(SETTINGS("a.b.c=1", "a.bc=2", "a.b=3"), "a.b", "4"), "a.bc=2 a.b=4");
  assert_trials(trials_with(SETTINGS("a.b=1", "objects.1=null"), "a.b", NULL), "objects.1=null");
  assert_trials(trials_with(SETTINGS("objects.1=null"), "objects.1", "null"),
                "objects.1=null objects.1=null");
  assert_trials(trials_with(SETTINGS("objects.2.at=1", "objects.1=null"), "objects.2.at", "2"),
                "objects.2.at=1 objects.1=null objects.2.at=2");
  assert_trials(trials_with(SETTINGS("objects.3={}", "objects.3.at=1"), "objects.3", "null"),
                "objects.3={} objects.3=null");
  assert_trials(trials_with(SETTINGS("p.2=1", "p=[[1]]", "p.2=2"), "p.2", "3"),
                "p.2=1 p=[[1]] p.2=3");
  assert_trials(trials_with(SETTINGS("p.2=1"), "p", "[[1]]"), "p.2=1 p=[[1]]");
  assert_trials(trials_with(SETTINGS("p.2=1", "p=[[1]]", "p.2=2"), "p", NULL), "");
}

static void test_trials_follow_their_entries(void)
{
  static const struct {
    const char *now, *trials, *carried, *lost;
  } cases[] = {
      {"objects: [{t: new}, {t: a}, {t: b}, {name: c}]",
       "objects.2.at=1 objects.4=x objects.4.at=2", "objects.3.at=1 objects.5=x objects.5.at=2",
       ""},
      {"objects: [{t: b}, {t: a}, {name: c}]", "objects.1=null objects.1.at=1",
       "objects.2=null objects.1.at=1", ""},
      {"objects: [{name: c, spin: 1}]", "objects.1=null objects.1.at=1 objects.2.at=2",
       "objects.1.at=2", "objects.1, objects.1.at"},
      {"objects: [{t: a, spin: 1}, {t: b, at: 5}, {name: c}]", "objects.1.at=1 objects.2.at=2",
       "objects.1.at=1", "objects.2.at"},
      {"objects: [{t: b}, {t: new}, {name: c}]", "objects.1.at=1", "", "objects.1.at"},
      {"types: {a: {health: 2}}", "types.a.health=3 types.a.spin=1 types.b.spin=1 world.seed=2",
       "types.a.spin=1 world.seed=2", "types.a.health, types.b.spin"},
      {"p: [[1], [3]]", "p=[[0],[1],[2]] p.1=[5]", "", "p"},
  };
  g_autoptr(Tree) before = tree_parse(
      "types: {a: {health: 1}, b: {}}\nobjects: [{t: a}, {t: b}, {name: c}]\np: [[1], [2]]");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Tree) now = tree_parse(cases[i].now);
    g_auto(GStrv) trials = g_strsplit(cases[i].trials, " ", -1);
    g_autoptr(GString) lost = g_string_new(NULL);
    assert_trials(trials_carry((const char *const *)trials, before, now, lost), cases[i].carried);
    g_assert_cmpstr(lost->str, ==, cases[i].lost);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_test("/text/values", test_values);
  add_test("/text/entries", test_entries);
  add_test("/text/rows", test_rows);
  add_test("/text/aliases-and-includes", test_aliases_and_includes);
  add_test("/text/examples", test_the_examples_come_back_whole);
  add_test("/text/files", test_a_file_keeps_its_encoding_mode_and_links);
  add_test("/text/replacing-trials", test_a_trial_replaces_only_what_it_overrides);
  add_test("/text/carrying-trials", test_trials_follow_their_entries);
  return g_test_run();
}
