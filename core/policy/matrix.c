#include "policy/matrix.h"

#include "base/arena.h"

enum { RECENT_CELLS = 64 };

struct Matrix {
  const Policy *policy;
  Roster **rosters;  /* by kin */
  GHashTable *cells; /* by pair of kin */
  struct {
    uint32_t pair;
    const Cell *cell;
  } recent[RECENT_CELLS]; /* spares a run of like contacts the lookup */
};

static void free_cell(void *data)
{
  Cell *cell = data;

  for (size_t i = 0; i < cell->bands.count; i++)
    array_clear(&cell->bands.items[i].steps);
  array_clear(&cell->bands);
  array_clear(&cell->admits);
  g_free(cell);
}

Matrix *matrix_new(const Policy *policy)
{
  Matrix *matrix = g_new0(Matrix, 1);

  matrix->policy = policy;
  matrix->rosters = g_new0(Roster *, policy->kin_count);
  matrix->cells = g_hash_table_new_full(NULL, NULL, NULL, free_cell);
  return matrix;
}

void matrix_free(Matrix *matrix)
{
  for (uint32_t kin = 0; kin < matrix->policy->kin_count; kin++) {
    if (matrix->rosters[kin]) {
      array_clear(&matrix->rosters[kin]->duties);
      array_clear(&matrix->rosters[kin]->between);
      g_free(matrix->rosters[kin]);
    }
  }
  g_free(matrix->rosters);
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

static Roster *make_roster(const Policy *policy, CaromType type)
{
  Roster *roster = g_new0(Roster, 1);

  roster->reach = -1;
  for (size_t i = 0; i < policy->rules.count; i++) {
    const Rule *rule = &policy->rules.items[i];

    if (selector_has(rule->subjects, type)) {
      array_push(&roster->duties, (Duty){rule, roster->state_words});
      roster->hooks |= hooks_of(rule);
      roster->state_words += words_for(rule->info.plugin->object_size);
    }
    if (rule->second && (selector_has(rule->first, type) || selector_has(rule->second, type))) {
      array_push(&roster->between, rule);
      if (rule->info.pairs)
        roster->reach = greater(roster->reach, rule->info.within);
    }
  }
  return roster;
}

const Roster *matrix_roster(Matrix *matrix, CaromType type)
{
  Roster **roster = &matrix->rosters[matrix->policy->kin[type]];

  if (!*roster)
    *roster = make_roster(matrix->policy, type);
  return *roster;
}

const Duty *roster_duty(const Roster *roster, const Rule *rule)
{
  for (size_t low = 0, high = roster->duties.count; low < high;) {
    const Duty *middle = &roster->duties.items[(low + high) / 2];

    if (middle->rule == rule)
      return middle;
    if (middle->rule < rule)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  }
  return NULL;
}

const Band *cell_band(const Cell *cell, uint32_t range)
{
  for (size_t i = 0; i < cell->bands.count; i++)
    if (cell->bands.items[i].range == range)
      return &cell->bands.items[i];
  return NULL;
}

static void add_step(Cell *cell, const Rule *rule, const Roster *self, bool swapped)
{
  Step step = {*roster_duty(self, rule), swapped};

  if (rule->hooks[CAROM_HOOK_ADMIT])
    array_push(&cell->admits, step);
  if (!rule->info.pairs)
    return;
  if (!cell_band(cell, rule->range))
    array_push(&cell->bands, (Band){.range = rule->range});

  Band *band = (Band *)cell_band(cell, rule->range);

  step.contact_offset = band->state_words + rule_is_gated(rule);
  band->state_words = step.contact_offset + words_for(rule->info.plugin->contact_size);
  band->hooks |= hooks_of(rule);
  array_push(&band->steps, step);
}

static Cell *make_cell(Matrix *matrix, CaromType first, CaromType second)
{
  const Roster *a = matrix_roster(matrix, first), *b = matrix_roster(matrix, second);
  const RuleList *rules = a->between.count < b->between.count ? &a->between : &b->between;
  Cell *cell = g_new0(Cell, 1);

  for (size_t i = 0; i < rules->count; i++) {
    const Rule *rule = rules->items[i];
    CaromMatch match = rule_match(rule, first, second);

    if (match.forward && match.backward && rule->info.plugin->forms & CAROM_MUTUAL) {
      match.forward = rule_is_written_for(rule, first, second);
      match.backward = !match.forward;
    }
    if (match.forward)
      add_step(cell, rule, a, false);
    if (match.backward)
      add_step(cell, rule, b, true);
  }
  return cell;
}

const Cell *matrix_cell(Matrix *matrix, CaromType first, CaromType second)
{
  const uint32_t *kin = matrix->policy->kin;
  uint32_t pair = kin[first] * matrix->policy->kin_count + kin[second] + 1;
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
