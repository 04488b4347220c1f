/* YAML as a tree, and numbers. */
#include "yaml/parse.h"
#include "yaml/value.h"

static Node *parse(YamlParser *yaml, const char *text, const char *const *packed)
{
  Node *root = parser_read(yaml, parser_add(yaml, source_new("t", text, strlen(text))), packed);

  g_assert_cmpuint(yaml->report->errors, ==, 0);
  return root;
}

static void test_merges(void)
{
  YamlParser yaml = {.report = &(Report){0}};
  Node *root = parse(&yaml,
                     "a: &a {x: 1, y: 1}\n"
                     "b: &b {<<: *a, y: 2, z: 2}\n"
                     "c: {z: 3, <<: [*a, *b], '<<': 4}",
                     NULL);
  g_autofree char *merged = node_to_yaml(node_get(root, "c"));

  g_assert_cmpstr(merged, ==, "{z: 3, \"<<\": 4, x: 1, y: 1}");
  parser_clear(&yaml);
}

static void assert_same_tree(const Node *a, const Node *b)
{
  g_assert_cmpuint(a->kind, ==, b->kind);
  g_assert_cmpuint(a->count, ==, b->count);
  g_assert_cmpuint(a->spot.line, ==, b->spot.line);
  g_assert_cmpuint(a->spot.column, ==, b->spot.column);
  g_assert_true(a->quoted == b->quoted);
  if (a->kind == NODE_SCALAR)
    g_assert_cmpstr(a->text, ==, b->text);
  for (size_t i = 0; a->kind != NODE_SCALAR && i < node_child_count(a); i++)
    assert_same_tree(a->items[i], b->items[i]);
}

static void test_packing_loses_nothing(void)
{
  g_autoptr(GString) text = g_string_new("base: &base {m: [1, 2]}\nlist:\n");
  YamlParser yaml = {.report = &(Report){0}};
  size_t packed_count = 0;

  for (int i = 0; i < 500; i++)
    g_string_append_printf(text, "- {a: %*d, b: ['', {}],\n   <<: *base, c: *base}\n%s", i, i,
                           i % 100 ? "" : "- {d: &inner [5]}\n- [*inner]\n");

  Node *whole = node_get(parse(&yaml, text->str, NULL), "list");
  Node *packed = node_get(parse(&yaml, text->str, WORDS("list")), "list");

  g_assert_cmpuint(packed->count, ==, 510);
  for (size_t i = 0; i < packed->count; i++) {
    packed_count += packed->items[i]->kind == NODE_PACKED;
    assert_same_tree(whole->items[i], node_unpack(packed->items[i], &yaml.pool));
  }
  g_assert_cmpuint(packed_count, ==, 505);
  parser_clear(&yaml);
}

static void test_numbers_round_correctly(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GString) text = g_string_new(NULL);

  for (int i = 0; i < 100000; i++) {
    int digits = g_rand_int_range(random, 1, 22);
    double number = 0;

    g_string_assign(text, i % 2 ? "-" : "");
    for (int k = 0; k < digits; k++)
      g_string_append_c(text, (char)('0' + g_rand_int_range(random, 0, 10)));
    g_string_insert_c(text, i % 2 + g_rand_int_range(random, 0, digits + 1), '.');
    g_assert_true(parse_number(text->str, &number));
    g_assert_cmpfloat(number, ==, g_ascii_strtod(text->str, NULL));
  }
}

static void test_what_is_a_number(void)
{
  const char *const *others = WORDS("", ".", "-", "e3", "1e", "1e+", "1.2.3", "--1", "1 ", "0x",
                                    "0x1p3", "1:30", "inf", "nan", "1_0", "0o7");
  double number = 0;

  for (; *others; others++)
    g_assert_false(parse_number(*others, &number));
  g_assert_true(parse_number("+1E+3", &number) && number == 1000);
  g_assert_true(parse_number("9007199254740993", &number) && number == 0x1p53);
  g_assert_true(parse_number("9007199254740993.001", &number) && number == 0x1p53 + 2);
  g_assert_true(parse_number("010", &number) && number == 10);
  g_assert_true(parse_number("-0xfF", &number) && number == -255);
  g_assert_true(parse_number("-0.0", &number) && !signbit(number));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/nodes/merges", test_merges);
  g_test_add_func("/nodes/packing-loses-nothing", test_packing_loses_nothing);
  g_test_add_func("/nodes/numbers-round-correctly", test_numbers_round_correctly);
  g_test_add_func("/nodes/what-is-a-number", test_what_is_a_number);
  return g_test_run();
}
