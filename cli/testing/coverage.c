#include "testing/coverage.h"

#include "common/escape.h"

typedef struct {
  GString *complaint; /* the line to print if it never fires */
  gboolean fired;
} Covered;

struct Coverage {
  GHashTable *by_place;
  GPtrArray *rules; /* in the order first met */
};

static void covered_free(void *data)
{
  Covered *covered = data;
  g_string_free(covered->complaint, TRUE);
  g_free(covered);
}

Coverage *coverage_new(void)
{
  Coverage *coverage = g_new(Coverage, 1);
  coverage->by_place = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  coverage->rules = g_ptr_array_new_with_free_func(covered_free);
  return coverage;
}

void coverage_free(Coverage *coverage)
{
  g_hash_table_unref(coverage->by_place);
  g_ptr_array_unref(coverage->rules);
  g_free(coverage);
}

static GString *complain_of(const CaromRuleInfo *rule)
{
  GString *line = g_string_new(NULL);
  append_place(line, rule->place);
  g_string_append_printf(line, ": rule %u ", rule->number);
  if (rule->name) {
    g_autofree char *name = carom_printable(rule->name);
    g_string_append_printf(line, "'%s' ", name);
  }
  if (rule->second)
    append_line(line, "never fired: %s between %s and %s", rule->use, rule->first, rule->second);
  else
    append_line(line, "never fired: %s for %s", rule->use, rule->first);
  return line;
}

static Covered *find_covered(Coverage *coverage, const CaromRuleInfo *rule)
{
  g_autofree char *file = g_canonicalize_filename(rule->place.file ? rule->place.file : "", NULL);
  g_autofree char *place = g_strdup_printf("%s:%u:%u", file, rule->place.line, rule->place.column);

  Covered *covered = g_hash_table_lookup(coverage->by_place, place);
  if (!covered) {
    covered = g_new0(Covered, 1);
    covered->complaint = complain_of(rule);
    g_ptr_array_add(coverage->rules, covered);
    g_hash_table_insert(coverage->by_place, g_steal_pointer(&place), covered);
  }
  return covered;
}

void coverage_add(Coverage *coverage, const CaromWorld *world)
{
  const CaromRuleInfo *rule;
  for (uint32_t number = 1; (rule = carom_scenario_rule(carom_world_scenario(world), number));
       number++)
    find_covered(coverage, rule)->fired |=
        (rule->second ? carom_world_rule_firings : carom_world_rule_acts)(world, number) > 0;
}

void coverage_append(const Coverage *coverage, GString *lines)
{
  guint fired = 0;
  for (guint i = 0; i < coverage->rules->len; i++) {
    const Covered *covered = coverage->rules->pdata[i];
    if (covered->fired)
      fired++;
    else
      g_string_append(lines, covered->complaint->str);
  }
  g_string_append_printf(lines, "Coverage: %u of %u rules fired\n", fired, coverage->rules->len);
}
