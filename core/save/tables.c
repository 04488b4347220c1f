/* What a save's numbers stand for, and finding the same in the scenario that opens it. */
#include "save/archive.h"

#include "tick/tick.h"

/* ---- Names ----------------------------------------------------------------------------------- */

/* A save should not give away where its owner keeps their files. */
static bool is_path(const Model *model, const char *text)
{
  return strchr(text, G_DIR_SEPARATOR) && g_strv_contains(model->info.files, text);
}

/* Plugins' state may hold any name, so all are listed. Those that the run made are made again at
 * once, in their order, and the scenario's only if something uses them. */
void archive_names(Archive *archive)
{
  Stream *stream = &archive->stream;
  CaromWorld *world = archive->world;
  size_t count = stream_length(stream, names_end(archive->state->names) - 1);
  size_t given = stream_up_to(stream, names_end(world->model->names) - 1, count);

  for (CaromName name = 1; name <= count && !stream->error; name++) {
    const char *text = stream->is_reading ? NULL : world_text(world, name);

    text = stream_text(stream, text && !is_path(world->model, text) ? text : NULL);
    if (stream->is_reading)
      array_push(&archive->renumbering.names, (SavedWord){text});
    if (stream->is_reading && name > given)
      renumber_name(world, name);
  }
}

CaromName archive_name(Archive *archive, CaromName name)
{
  uint64_t saved = stream_count(&archive->stream, name);

  if (archive->stream.is_reading) {
    name = renumber_name(archive->world, saved);
    stream_require(&archive->stream, name || !saved, "an unknown name");
  }
  return name;
}

CaromName archive_some_name(Archive *archive, CaromName name)
{
  name = archive_name(archive, name);
  stream_require(&archive->stream, name, "a name missing");
  return name;
}

/* ---- Rules ----------------------------------------------------------------------------------- */

static SavedRule describe_rule(const Rule *rule)
{
  const CaromRuleInfo *info = &rule->info;
  const CaromPlugin *plugin = info->plugin;

  return (SavedRule){info->name,
                     info->use,
                     info->first,
                     info->second,
                     plugin->state_version,
                     {plugin->rule_size, plugin->object_size, plugin->contact_size},
                     .now = rule};
}

/* The ways of telling that two rules are one, from the surest. */
typedef enum { BY_NAME, BY_SIDES, BY_PLUGIN, LIKENESSES } Likeness;

/* Texts that are equal for rules that are alike; NULL for a rule that is like no other. */
static char *likeness_of(const SavedRule *rule, Likeness likeness)
{
  if (likeness == BY_NAME)
    return rule->name ? g_strjoin("\n", rule->use, rule->name, NULL) : NULL;
  if (likeness == BY_SIDES)
    return g_strjoin("\n", rule->use, rule->first, rule->second, NULL);
  return rule->name ? NULL : g_strjoin("\n", rule->use, rule->second ? "between" : "for", NULL);
}

/* Pairs off, in order, the rules that are alike and not yet `taken`. */
static void match_rules(Archive *archive, Likeness likeness, bool *taken)
{
  const RuleSet *rule_set = archive->world->rule_set;
  g_autoptr(GHashTable) first_like = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree const Rule **next_like = g_new(const Rule *, rule_set->rules.count);

  for (size_t i = rule_set->rules.count; i-- > 0;) {
    SavedRule rule = describe_rule(&rule_set->rules.items[i]);
    char *key = taken[i] ? NULL : likeness_of(&rule, likeness);

    if (key) {
      next_like[i] = g_hash_table_lookup(first_like, key);
      g_hash_table_insert(first_like, key, (void *)rule.now);
    }
  }
  for (size_t i = 0; i < archive->rules.count; i++) {
    SavedRule *saved = &archive->rules.items[i];
    g_autofree char *key = saved->now ? NULL : likeness_of(saved, likeness);
    const Rule *rule = key ? g_hash_table_lookup(first_like, key) : NULL;

    if (rule) {
      saved->now = rule;
      taken[rule->info.number - 1] = true;
      g_hash_table_insert(first_like, g_steal_pointer(&key),
                          (void *)next_like[rule->info.number - 1]);
    }
  }
}

static void check_plugin(Stream *stream, const SavedRule *saved)
{
  const SavedRule now = describe_rule(saved->now);

  if (saved->version > now.version)
    stream_refuse(stream,
                  "it is from a newer plugin '%s', whose state is of version %" G_GUINT64_FORMAT
                  " and not %" G_GUINT64_FORMAT "; update the plugin",
                  saved->use, saved->version, now.version);
  if (saved->version < now.version && !saved->now->info.plugin->resume)
    stream_refuse(stream,
                  "its state for the plugin '%s' is of version %" G_GUINT64_FORMAT
                  ", and the plugin needs a `resume` hook to make that version %" G_GUINT64_FORMAT,
                  saved->use, saved->version, now.version);
  for (size_t kind = 0; saved->version == now.version && kind < G_N_ELEMENTS(now.sizes); kind++)
    if (saved->sizes[kind] && saved->sizes[kind] != now.sizes[kind])
      stream_refuse(stream,
                    "the state of the plugin '%s' has changed in size since it was made; raise the "
                    "plugin's state_version, and convert the old in `resume`",
                    saved->use);
}

static void adopt_rules(Archive *archive)
{
  g_autofree bool *taken = g_new0(bool, archive->world->rule_set->rules.count);

  for (Likeness likeness = BY_NAME; likeness < LIKENESSES; likeness++)
    match_rules(archive, likeness, taken);
  tick_start_rules(archive->world);
  for (size_t i = 0; i < archive->rules.count; i++) {
    const SavedRule *saved = &archive->rules.items[i];

    array_push(&archive->renumbering.rules, saved->now ? saved->now->info.number : 0);
    if (saved->now) {
      check_plugin(&archive->stream, saved);
      archive->state->rules.items[saved->now->info.number - 1] = saved->record;
    }
  }
}

void archive_rules(Archive *archive)
{
  Stream *stream = &archive->stream;
  const RuleSet *rule_set = archive->world->rule_set;

  for (size_t i = 0; !stream->is_reading && i < rule_set->rules.count; i++) {
    array_push(&archive->rules, describe_rule(&rule_set->rules.items[i]));
    archive->rules.items[i].record = archive->state->rules.items[i];
  }
  STREAM_EACH (SavedRule, rule, stream, &archive->rules) {
    rule->name = stream_text(stream, rule->name);
    rule->use = stream_text(stream, rule->use);
    rule->first = stream_text(stream, rule->first);
    rule->second = stream_text(stream, rule->second);
    rule->version = stream_count(stream, rule->version);
    for (size_t kind = 0; kind < G_N_ELEMENTS(rule->sizes); kind++)
      rule->sizes[kind] = (uint32_t)stream_up_to(stream, rule->sizes[kind], MAX_STATE_SIZE);
    rule->record.random = stream_word(stream, rule->record.random);
    rule->record.firings = stream_count(stream, rule->record.firings);
    rule->record.acts = stream_count(stream, rule->record.acts);
    stream_require(stream, rule->use && rule->first, "a rule that is not whole");
  }
  if (stream->is_reading && !stream->error)
    adopt_rules(archive);
}

uint32_t archive_rule(Archive *archive, uint32_t rule)
{
  uint64_t saved = stream_up_to(&archive->stream, rule, archive->rules.count);

  return archive->stream.is_reading ? renumber_rule(archive->world, saved) : rule;
}

/* ---- Types ----------------------------------------------------------------------------------- */

static void write_subject_rules(Archive *archive, CaromType type)
{
  const TypeRules *rules = archive->state->store.members.items[type].living > 0
                               ? matrix_type_rules(archive->world->matrix, type)
                               : &(TypeRules){0};

  stream_length(&archive->stream, rules->as_subject.count);
  for (size_t i = 0; i < rules->as_subject.count; i++)
    archive_rule(archive, rules->as_subject.items[i].rule->info.number);
}

/* `known` has for each rule the last type that listed it. */
static void read_subject_rules(Archive *archive, CaromType type, CaromType *known)
{
  for (size_t left = stream_length(&archive->stream, 0); left > 0; left--)
    known[archive_rule(archive, 0)] = type;
  if (!type)
    return;

  const TypeRules *rules = matrix_type_rules(archive->world->matrix, type);
  RuleList *gained = &archive->gained.items[type];

  gained->count = 0;
  for (size_t i = 0; i < rules->as_subject.count; i++) {
    const Rule *rule = rules->as_subject.items[i].rule;

    if (rule->hooks[CAROM_HOOK_BORN] && known[rule->info.number] != type)
      array_push(gained, rule);
  }
}

void archive_types(Archive *archive)
{
  Stream *stream = &archive->stream;
  const Model *model = archive->world->model;
  g_autofree CaromType *known = g_new0(CaromType, model->info.rule_count + 1);
  size_t count = stream_up_to(stream, model->info.type_count, UINT16_MAX);

  for (CaromType type = 1; !stream->is_reading && type <= count; type++) {
    stream_text(stream, model->types.items[type].info.name);
    write_subject_rules(archive, type);
  }
  while (stream->is_reading && archive->gained.count <= model->info.type_count)
    array_push(&archive->gained, (RuleList){0});
  while (stream->is_reading && archive->renumbering.types.count < count) {
    const char *name = stream_text(stream, NULL);

    if (!stream_require(stream, name, "a type with no name"))
      return;

    CaromType type = carom_scenario_find_type(archive->world->scenario, name);

    array_push(&archive->renumbering.types, (SavedWord){name, type});
    read_subject_rules(archive, type, known);
  }
}

CaromType archive_type(Archive *archive, CaromType type, bool is_needed)
{
  Stream *stream = &archive->stream;
  uint64_t saved = stream_count(stream, type);

  if (!stream->is_reading || !saved)
    return (CaromType)saved;
  if (!stream_require(stream, saved <= archive->renumbering.types.count, "an unknown type"))
    return 0;

  const SavedWord *word = &archive->renumbering.types.items[saved - 1];

  if (!word->now && is_needed)
    stream_refuse(stream, GONE_TYPE, word->text);
  return word->now;
}
