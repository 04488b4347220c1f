/* Kinds, causes, counters, keys, axes and props. Any word will do for one, so a misspelling shows
 * only as a word that one place relies on and no other makes. */
#include "scenario/reader.h"

static void word_set_add(WordSet *set, const char *word)
{
  if (g_hash_table_add(set->index, (char *)word))
    g_ptr_array_add(set->words, (char *)word);
}

static char *lexicon_suggest(const WordSet *set, const char *word)
{
  return report_suggestion(word, (const char *const *)set->words->pdata, set->words->len);
}

static const char *const *lexicon_keep(const WordSet *set, Model *model)
{
  const char **words = model_alloc(model, (set->words->len + 1) * sizeof *words);

  for (guint i = 0; i < set->words->len; i++)
    words[i] = set->words->pdata[i];
  return words;
}

static WordSet *set_for(Reader *reader, CaromRole role)
{
  switch (role) {
  case CAROM_MAKES_KIND:
  case CAROM_NEEDS_KIND:
    return &reader->kinds;
  case CAROM_MAKES_CAUSE:
  case CAROM_NEEDS_CAUSE:
    return &reader->causes;
  case CAROM_COUNTER:
    return &reader->counters;
  case CAROM_KEY:
    return &reader->keys;
  case CAROM_AXIS:
    return &reader->axes;
  case CAROM_OWN_PROP:
  case CAROM_OTHERS_PROP:
    return &reader->props;
  case CAROM_MAKES_PROP:
    return &reader->made_props;
  default:
    return NULL;
  }
}

void words_init(Reader *reader)
{
  static const char *const causes[] = {"damage", "expired", "killed", "orphaned"};
  WordSet *all[] = {&reader->kinds, &reader->causes, &reader->counters,  &reader->keys,
                    &reader->axes,  &reader->props,  &reader->made_props};

  for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
    *all[i] = (WordSet){g_ptr_array_new(), g_hash_table_new(g_str_hash, g_str_equal)};
  for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
    word_set_add(&reader->causes, causes[i]);
}

void words_clear(Reader *reader)
{
  WordSet *all[] = {&reader->kinds, &reader->causes, &reader->counters,  &reader->keys,
                    &reader->axes,  &reader->props,  &reader->made_props};

  for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
    g_ptr_array_unref(all[i]->words);
    g_hash_table_unref(all[i]->index);
  }
  array_clear(&reader->needs);
  array_clear(&reader->prop_needs);
}

void words_need(Reader *reader, CaromRole role, const char *word, Spot spot)
{
  array_push(&reader->needs, (Need){role, model_text(reader->model, word), spot});
}

void words_note(Reader *reader, CaromRole role, const char *word, Spot spot)
{
  WordSet *set = set_for(reader, role);

  if (role == CAROM_MAKES_PROP)
    word_set_add(&reader->props, model_text(reader->model, word));
  if (role == CAROM_NEEDS_KIND || role == CAROM_NEEDS_CAUSE)
    words_need(reader, role, word, spot);
  else if (set)
    word_set_add(set, model_text(reader->model, word));
}

bool words_has(Reader *reader, CaromRole role, const char *word)
{
  GHashTable *made = set_for(reader, role)->index;

  if (reader->rules_broken || g_hash_table_contains(made, word))
    return true;
  if (role == CAROM_KEY)
    return g_hash_table_contains(reader->axes.index, word); /* it is released like one */
  if (role != CAROM_COUNTER)
    return false;

  g_autofree char *stem = g_strdup(word);

  for (char *dot = strrchr(stem, '.'); dot; dot = strrchr(stem, '.')) {
    *dot = '\0';
    if (g_hash_table_contains(made, stem))
      return true;
  }
  return false;
}

bool read_counter(Reader *reader, Value value, CaromName *name)
{
  if (!read_name(reader, value, name))
    return false;
  if (words_has(reader, CAROM_COUNTER, value.node->text))
    return true;

  g_autofree char *help = lexicon_suggest(&reader->counters, value.node->text);

  return value_error(value, "no rule names the counter '%s'%s", value.node->text, help);
}

static void refuse_prop(Reader *reader, const Type *type, const char *prop, Spot spot)
{
  g_autofree const char **names = g_new(const char *, type->traits.prop_count + 1);
  size_t count = 0;

  for (uint32_t i = 0; i < type->traits.prop_count; i++)
    if (type->traits.props[i].name)
      names[count++] = names_text(reader->model->names, type->traits.props[i].name);

  g_autofree char *nearest = report_suggestion(prop, names, count);
  g_autofree char *hyphens = hyphen_help(reader, prop, CAROM_OWN_PROP);

  report_error(&reader->report, spot, "the type '%s' has no prop '%s'%s%s", type->info.name, prop,
               *nearest || *hyphens ? nearest : "; give it one under 'props'", hyphens);
}

void words_check_props(Reader *reader)
{
  for (size_t i = 0; i < reader->prop_needs.count && !report_is_full(&reader->report); i++) {
    const PropNeed *need = &reader->prop_needs.items[i];
    CaromName name = names_intern(reader->model->names, need->prop);

    if (g_hash_table_contains(reader->made_props.index, need->prop))
      continue;
    SELECTOR_FOREACH (type, need->side) {
      if (!traits_prop(&reader->model->types.items[type].traits, name)) {
        refuse_prop(reader, &reader->model->types.items[type], need->prop, need->spot);
        break;
      }
    }
  }
}

static const char *complaint(CaromRole role)
{
  switch (role) {
  case CAROM_NEEDS_KIND:
    return "nothing deals hits of the kind";
  case CAROM_NEEDS_CAUSE:
    return "nothing dies of the cause";
  case CAROM_COUNTER:
    return "no rule adds to the counter";
  case CAROM_KEY:
    return "no rule listens to the key";
  case CAROM_AXIS:
    return "no rule listens to the axis";
  default:
    return "no type or object has the prop";
  }
}

void words_close(Reader *reader)
{
  Report *report = &reader->report;

  reader->model->info.counters = lexicon_keep(&reader->counters, reader->model);
  reader->model->info.keys = lexicon_keep(&reader->keys, reader->model);
  reader->model->info.axes = lexicon_keep(&reader->axes, reader->model);
  for (size_t i = 0; i < reader->needs.count && report->warnings <= MAX_PROBLEMS; i++) {
    const Need *need = &reader->needs.items[i];

    if (words_has(reader, need->role, need->word))
      continue;

    g_autofree char *help = lexicon_suggest(set_for(reader, need->role), need->word);

    report_warning(report, need->spot, "%s '%s'%s", complaint(need->role), need->word, help);
  }
}
