/* `measure`. */
#include "scenario/measures.h"
#include "scenario/reader.h"

/* Unlike model_text(), this adds nothing to the names. */
static const char *keep_text(Model *model, const char *text)
{
  return model_keep(model, g_strdup(text), g_free);
}

static const char *const *list_late_names(Model *model, const Formula *formula, CaromName first)
{
  const char **names = model_alloc(model, formula->term_count * sizeof *names);

  for (uint32_t i = 0; i < formula->term_count; i++) {
    const Term *term = &formula->terms[i];

    if ((term->op == OP_READ || term->op == OP_COUNTER) && term->name >= first)
      names[i] = keep_text(model, names_text(model->names, term->name));
  }
  return names;
}

/* Compiles and checks a formula, and leaves the scenario's names as they were. */
static bool read_measure_formula(Reader *reader, Value value, Measure *measure)
{
  Model *model = reader->model;
  Names *settled = model->names;

  model->names = names_new(settled);

  const Formula *formula = read_world_formula(reader, value);

  check_formula_names(reader);
  if (formula) {
    measure->formula = *formula;
    measure->formula.key = keep_text(model, value.key);
    measure->late_names = list_late_names(model, formula, names_end(settled));
  }
  names_free(model->names);
  model->names = settled;
  return formula != NULL;
}

static bool read_measure(Reader *reader, Value section, size_t pair, Measure *measure)
{
  Value key = value_key_at(section, pair), value = value_at(section, pair);
  const char *name = NULL;

  if (!value_text(key, &name) || value_is_none(value))
    return false;
  if (g_str_equal(name, TIME_NAME))
    return value_error(key, "a measure cannot be called 'tick', which is the first column of a "
                            "series; choose another name");
  if (value.node->kind != NODE_SCALAR || node_is_null(value.node))
    return value_refuse(value, "a formula, such as count(TYPE)");
  if (!read_measure_formula(reader, value, measure))
    return false;
  measure->info = (CaromMeasureInfo){measure->formula.key, reader_place(reader, key.node->spot),
                                     measure->formula.text};
  return true;
}

static const char *const *make_counter_titles(Model *model)
{
  const char **titles = model_alloc(model, model->types.count * sizeof *titles);

  for (size_t type = 1; type < model->types.count; type++)
    titles[type] = model_keep(
        model, g_strconcat("counter.", model->types.items[type].info.name, NULL), g_free);
  return titles;
}

void read_measures(Reader *reader, Value section)
{
  size_t pairs = MIN(value_pair_count(section), MAX_MEASURES);
  Measures *measures = model_alloc(reader->model, sizeof *measures);
  Measure *listed = model_alloc(reader->model, pairs * sizeof *listed);

  value_is_map(section, "a map from names to formulas, as in {sick: count(infected)}");
  if (value_pair_count(section) > pairs)
    value_error(value_key_at(section, pairs), "this is past the limit of %d measures",
                MAX_MEASURES);
  for (size_t i = 0; i < pairs && !report_is_full(section.report); i++)
    measures->count += read_measure(reader, section, i, &listed[measures->count]);
  measures->listed = listed;
  if (measures->count == 0)
    measures->counter_titles = make_counter_titles(reader->model);
  reader->scenario->measures = measures;
}
