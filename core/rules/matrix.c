#include "rules/matrix.h"

#include "base/arena.h"

enum { RECENT_CELLS = 64 };

struct Matrix {
  const RuleSet *rule_set;
  TypeRules **by_class;
  GHashTable *cells; /* by pair of classes */
  uint64_t *rules_tried;
  struct {
    uint32_t pair;
    const Cell *cell;
  } recent[RECENT_CELLS]; /* spares a run of like contacts the lookup */
};

static void free_cell(void *data)
{
  Cell *cell = data;

  for (size_t i = 0; i < cell->ranges.count; i++)
    array_clear(&cell->ranges.items[i].rules);
  array_clear(&cell->ranges);
  array_clear(&cell->admits);
  array_clear(&cell->moving);
  g_free(cell);
}

Matrix *matrix_new(const RuleSet *rule_set, uint64_t *rules_tried)
{
  Matrix *matrix = g_new0(Matrix, 1);

  matrix->rule_set = rule_set;
  matrix->rules_tried = rules_tried;
  matrix->by_class = g_new0(TypeRules *, rule_set->class_count);
  matrix->cells = g_hash_table_new_full(NULL, NULL, NULL, free_cell);
  return matrix;
}

void matrix_free(Matrix *matrix)
{
  for (uint32_t type_class = 0; type_class < matrix->rule_set->class_count; type_class++) {
    if (matrix->by_class[type_class]) {
      array_clear(&matrix->by_class[type_class]->as_subject);
      g_free(matrix->by_class[type_class]);
    }
  }
  g_free(matrix->by_class);
  g_hash_table_unref(matrix->cells);
  g_free(matrix);
}

static uint32_t hooks_of(const Rule *rule)
{
  uint32_t hooks = 0;

  for (unsigned hook = 0; hook < HOOK_COUNT; hook++)
    if (rule->hooks[hook])
      hooks |= 1U << hook;
  return hooks;
}

static const Rule *next_rule(Matrix *matrix, RuleCursor *cursor)
{
  const uint32_t number = rule_cursor_next(cursor);

  *matrix->rules_tried += number > 0;
  return number ? &matrix->rule_set->rules.items[number - 1] : NULL;
}

static TypeRules *make_type_rules(Matrix *matrix, CaromType type)
{
  const Partners *partners = &matrix->rule_set->partners[type];
  RuleCursor cursor = rule_index_find(&matrix->rule_set->by_subject, type, type);
  TypeRules *rules = g_new(TypeRules, 1);

  *rules = (TypeRules){.partners = partners->types, .reach = partners->reach};
  for (const Rule *rule; (rule = next_rule(matrix, &cursor));) {
    if (selector_has(rule->subjects, type)) {
      array_push(&rules->as_subject, (SubjectRule){rule, rules->state_words});
      rules->hooks |= hooks_of(rule);
      rules->state_words += words_for(rule->info.plugin->object_size);
    }
  }
  return rules;
}

const TypeRules *matrix_type_rules(Matrix *matrix, CaromType type)
{
  TypeRules **rules = &matrix->by_class[matrix->rule_set->type_class[type]];

  if (!*rules)
    *rules = make_type_rules(matrix, type);
  return *rules;
}

const SubjectRule *type_rules_find(const TypeRules *rules, const Rule *rule)
{
  for (size_t low = 0, high = rules->as_subject.count; low < high;) {
    const SubjectRule *middle = &rules->as_subject.items[(low + high) / 2];

    if (middle->rule == rule)
      return middle;
    if (middle->rule < rule)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  }
  return NULL;
}

const RangeRules *cell_range(const Cell *cell, uint32_t range)
{
  for (size_t i = 0; i < cell->ranges.count; i++)
    if (cell->ranges.items[i].range == range)
      return &cell->ranges.items[i];
  return NULL;
}

static void add_to_range(Cell *cell, PairRule *pair_rule)
{
  const Rule *rule = pair_rule->subject.rule;

  if (!cell_range(cell, rule->range))
    array_push(&cell->ranges, (RangeRules){.range = rule->range});

  RangeRules *in_range = (RangeRules *)cell_range(cell, rule->range);

  pair_rule->contact_offset = in_range->state_words + rule_is_gated(rule);
  in_range->state_words = pair_rule->contact_offset + words_for(rule->info.plugin->contact_size);
  in_range->hooks |= hooks_of(rule);
  in_range->is_for_all |= !rule->has_names;
  array_push(&in_range->rules, *pair_rule);
}

static void add_rule(Cell *cell, const Rule *rule, const TypeRules *self, bool swapped)
{
  PairRule pair_rule = {*type_rules_find(self, rule), swapped};

  if (rule->info.pairs)
    add_to_range(cell, &pair_rule);
  if (rule->hooks[CAROM_HOOK_ADMIT])
    array_push(&cell->admits, pair_rule);
  if (rule->stage)
    array_push(&cell->moving, pair_rule);
  if (rule->hooks[CAROM_HOOK_ADMIT] || (rule->stage && rule_is_gated(rule)))
    cell->is_ungated = false;
}

static Cell *make_cell(Matrix *matrix, CaromType first, CaromType second)
{
  const TypeRules *a = matrix_type_rules(matrix, first), *b = matrix_type_rules(matrix, second);
  RuleCursor cursor = rule_index_find(&matrix->rule_set->by_pair, first, second);
  Cell *cell = g_new0(Cell, 1);

  cell->is_ungated = true;
  for (const Rule *rule; (rule = next_rule(matrix, &cursor));) {
    CaromMatch match = rule_match(rule, first, second);

    /* Where names decide the way round, so must each pair. */
    if (match.forward && match.backward && rule->info.plugin->forms & CAROM_MUTUAL &&
        !rule->has_names) {
      match.forward = rule_is_written_for(rule, first, second);
      match.backward = !match.forward;
    }
    if (match.forward)
      add_rule(cell, rule, a, false);
    if (match.backward)
      add_rule(cell, rule, b, true);
  }
  return cell;
}

const Cell *matrix_cell(Matrix *matrix, CaromType first, CaromType second)
{
  const uint32_t *type_class = matrix->rule_set->type_class;
  uint32_t pair = type_class[first] * matrix->rule_set->class_count + type_class[second] + 1;
  size_t place = pair % RECENT_CELLS;

  if (matrix->recent[place].pair != pair) {
    Cell *cell = g_hash_table_lookup(matrix->cells, GUINT_TO_POINTER(pair));

    if (!cell) {
      cell = make_cell(matrix, first, second);
      g_hash_table_insert(matrix->cells, GUINT_TO_POINTER(pair), cell);
    }
    matrix->recent[place].pair = pair;
    matrix->recent[place].cell = cell;
  }
  return matrix->recent[place].cell;
}
