#include <carom/carom.h>
#include <float.h>
#include <math.h>
#include <string.h>

static void test_number_forms(void)
{
  const struct {
    double number;
    const char *text;
  } cases[] = {
      {0, "0"},
      {-0.0, "0"},
      {100, "100"},
      {-2.5, "-2.5"},
      {0.1, "0.1"},
      {0.1 + 0.2, "0.30000000000000004"},
      {1.0 / 3, "0.3333333333333333"},
      {1e-6, "0.000001"},
      {1.5e-7, "1.5e-7"},
      {1e12, "1000000000000"},
      {0x1p53, "9007199254740992"},
      {1e16, "1e16"},
      {1e23, "1e23"},
      {0x1p-24, "5.960464477539063e-8"},
      {0x1p-1017, "7.120236347223045e-307"},
      {-DBL_MAX, "-1.7976931348623157e308"},
      {DBL_TRUE_MIN, "5e-324"},
      {INFINITY, "infinite"},
      {-INFINITY, "-infinite"},
  };
  char text[CAROM_NUMBER_SIZE];
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpstr(carom_format_number(text, cases[i].number), ==, cases[i].text);
}

static int significant_digits(const char *text)
{
  int count = 0, zeros = 0;
  for (; *text && *text != 'e'; text++) {
    if (*text == '0' && count) {
      zeros++;
    } else if (*text > '0' && *text <= '9') {
      count += zeros + 1;
      zeros = 0;
    }
  }
  return count;
}

static double rounded(double number, int digits, char text[G_ASCII_DTOSTR_BUF_SIZE])
{
  char format[16];
  g_snprintf(format, sizeof format, "%%.%de", digits - 1);
  return g_ascii_strtod(g_ascii_formatd(text, G_ASCII_DTOSTR_BUF_SIZE, format, number), NULL);
}

/* The C library is the judge: the text reads back, a digit fewer would not, and where the nearest
 * decimal of its length reads back it ends in the same digit. */
static void check_shortest(double number)
{
  char text[CAROM_NUMBER_SIZE], theirs[G_ASCII_DTOSTR_BUF_SIZE];
  g_assert_cmpfloat(g_ascii_strtod(carom_format_number(text, number), NULL), ==, number);

  int digits = significant_digits(text);
  if (digits > 1)
    g_assert_cmpfloat(rounded(number, digits - 1, theirs), !=, number);
  if (digits > 0 && rounded(number, digits, theirs) == number) {
    const char *last = text + strcspn(text, "e") - 1;
    while (*last == '0')
      last--;
    g_assert_cmpmem(last, 1, strchr(theirs, 'e') - 1, 1);
  }
}

static void test_numbers_are_shortest(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int i = 0; i < 20000; i++) {
    double mantissa = g_rand_double_range(random, -2, 2);
    check_shortest(ldexp(mantissa, g_rand_int_range(random, -40, 60)));
    check_shortest(g_rand_int(random) / pow(10, g_rand_int_range(random, 0, 20)));
    if (i % 10 == 0)
      check_shortest(ldexp(mantissa, g_rand_int_range(random, -1074, 1023)));
  }
  for (int exponent = -1074; exponent <= 1023; exponent++) {
    double power = ldexp(1, exponent);
    check_shortest(power);
    check_shortest(nextafter(power, 0));
    check_shortest(nextafter(power, INFINITY));
  }
}

static void test_whole_numbers_of_every_length(void)
{
  for (uint64_t power = 1, length = 1; length <= 20; power *= 10, length++) {
    g_autoptr(GString) json = g_string_new(NULL);
    carom_event_append_json(&(CaromEvent){CAROM_EVENT_END, .a = power - 1, .b = power}, json);
    g_autofree char *expected = g_strdup_printf(
        "\"a\":%" G_GUINT64_FORMAT ",\"b\":%" G_GUINT64_FORMAT "}\n", power - 1, power);
    g_assert_true(g_str_has_suffix(json->str, expected));
  }
}

static void test_json(void)
{
  g_autoptr(GString) json = g_string_new(NULL);
  carom_append_json_string(json, "a\"\\\n\033é\xff\xc3");
  carom_append_json_number(json, INFINITY);
  carom_append_json_number(json, 0.5);
  g_assert_cmpstr(json->str, ==, "\"a\\\"\\\\\\n\\u001bé\uFFFD\uFFFD\"\"infinite\"0.5");
}

static void test_printable(void)
{
  g_autofree char *once = carom_printable("é \033[2J\t\xc2\x9b\xe2\x80\xa8\xff\\");
  g_autofree char *twice = carom_printable(once);
  g_assert_cmpstr(once, ==, "é \\x1b[2J\\t\\u009b\\u2028\\xff\\");
  g_assert_cmpstr(twice, ==, once);
}

static void test_nearest_word(void)
{
  const char *words[] = {"at", "ship", "max-health", "health", "velocity", "color"};
  const char *cases[][2] = {
      {"shpi", "ship"},    {"ships", "ship"},   {"MAX_HEALTH", "max-health"},
      {"helth", "health"}, {"colour", "color"}, {"vel", "velocity"},
      {"AT", "at"},        {"asteroid", NULL},  {"x", NULL},
      {"", NULL},          {"\xff\xfe", NULL},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpstr(carom_nearest_word(cases[i][0], words, G_N_ELEMENTS(words)), ==, cases[i][1]);
}

static void test_event_kinds(void)
{
  for (uint32_t kind = 1; kind <= CAROM_EVENT_NOTE; kind <<= 1)
    g_assert_cmpuint(carom_event_kind_from_name(carom_event_kind_name(kind)), ==, kind);
  g_assert_cmpstr(carom_event_kind_name(CAROM_EVENT_DEATH), ==, "death");
  g_assert_null(carom_event_kind_name(1U << 30));
  g_assert_cmpuint(carom_event_kind_from_name("birth"), ==, 0);
}

static void check_line(CaromEvent event, const char *fields)
{
  g_autoptr(GString) json = g_string_new("before\n");
  event.tick = 9;
  carom_event_append_json(&event, json);
  g_autofree char *expected = g_strdup_printf("before\n{\"tick\":9,\"event\":%s}\n", fields);
  g_assert_cmpstr(json->str, ==, g_strdelimit(expected, "'", '"'));
}

static void test_event_lines(void)
{
  check_line((CaromEvent){CAROM_EVENT_BEGIN, .a = 1, .b = 4, .time = 0.25, .within = 8},
             "'begin','a':1,'b':4,'time':0.25,'within':8");
  check_line((CaromEvent){CAROM_EVENT_END, .a = 1, .b = 4, .time = 1}, "'end','a':1,'b':4");
  check_line((CaromEvent){CAROM_EVENT_SKIPPED, 2, .a = 1, .b = 4, .text = "chance"},
             "'skipped','a':1,'b':4,'time':0,'rule':2,'reason':'chance'");
  check_line((CaromEvent){CAROM_EVENT_HIT, 1, 2, .source = 4, .target = 1, .credit = 3,
                          .hit_kind = "sun", .asked = INFINITY, .amount = 5},
             "'hit','source':4,'target':1,'amount':5,'kind':'sun','credit':3,'health':0,'rule':1,"
             "'by':2,'asked':'infinite','at':[0,0]");
  check_line((CaromEvent){CAROM_EVENT_DEFLECT, .id = 1, .velocity = {-1, 2}, .time = 0.5},
             "'deflect','id':1,'at':[0,0],'velocity':[-1,2],'time':0.5");
  check_line((CaromEvent){CAROM_EVENT_BECOME, 1, .id = 1, .type = "ill", .text = "well"},
             "'become','id':1,'type':'ill','was':'well','at':[0,0],'rule':1");
  check_line((CaromEvent){CAROM_EVENT_HEAL, .id = 1, .amount = 1, .health = 2},
             "'heal','id':1,'amount':1,'health':2,'at':[0,0]");
  check_line((CaromEvent){CAROM_EVENT_NOTE, 1, .id = 1, .text = "a \"b\"\n"},
             "'note','id':1,'text':'a \\'b\\'\\n','rule':1");
}

static void test_events_hold_names_of_any_length(void)
{
  for (size_t length = 0; length < 3000; length += 1 + length / 64) {
    g_autofree char *name = g_strnfill(length, 'x');
    g_autofree char *fields =
        g_strdup_printf("'death','id':1,'type':'%s','cause':'%s','at':[0,0],'source':0,"
                        "'credit':0,'kind':'%s'",
                        name, name, name);
    check_line(
        (CaromEvent){CAROM_EVENT_DEATH, .id = 1, .type = name, .cause = name, .hit_kind = name},
        fields);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/number/forms", test_number_forms);
  g_test_add_func("/number/shortest", test_numbers_are_shortest);
  g_test_add_func("/number/whole", test_whole_numbers_of_every_length);
  g_test_add_func("/text/json", test_json);
  g_test_add_func("/text/printable", test_printable);
  g_test_add_func("/text/nearest-word", test_nearest_word);
  g_test_add_func("/event/kinds", test_event_kinds);
  g_test_add_func("/event/lines", test_event_lines);
  g_test_add_func("/event/long-names", test_events_hold_names_of_any_length);
  return g_test_run();
}
