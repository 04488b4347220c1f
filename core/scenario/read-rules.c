#include "scenario/reader.h"

#include "base/platform.h"
#include "host/configure.h"
#include "plugin/lua-file.h"
#include "plugin/registry-path.h"

#include <stdlib.h>

static const char *const rule_keys[] = {"between", "for",       "use", "with",   "name",
                                        "within",  "both-ways", "if",  "chance", NULL};

static void read_rule_name(Reader *reader, Value value, uint32_t number, Rule *rule)
{
  const char *name = NULL;

  if (value_is_none(value) || !value_text(value, &name))
    return;

  guint earlier = GPOINTER_TO_UINT(g_hash_table_lookup(reader->rule_numbers, name));

  rule->info.name = model_text(reader->model, name);
  if (earlier)
    value_error(value, "the name '%s' is defined twice: rule %u already has it", name, earlier);
  else
    g_hash_table_insert(reader->rule_numbers, (char *)rule->info.name, GUINT_TO_POINTER(number));
}

static const CaromSelector *types_of_side(Model *model, const CaromSelector *side)
{
  if (!side || side->name_count == 0)
    return side;

  CaromSelector *types = selector_new(model->info.type_count, side->text);

  model_add_types_of(model, side, types);
  return model_keep(model, types, g_free);
}

static void read_sides(Reader *reader, Value entry, Rule *rule)
{
  Value between = value_get(entry, "between");

  if (value_one_of(entry, WORDS("between", "for"), "a rule") < 0)
    return;
  if (!between.node) {
    bind_selector(&reader->binder, value_get(entry, "for"), &rule->first);
    value_forbid(entry, WORDS("within", "both-ways"), "goes with 'between', not with 'for'");
  } else if (value_is_tuple(between, 2, "two sides, as in [shot, [ship, rock]]")) {
    bind_selector(&reader->binder, value_item(between, 0), &rule->first);
    bind_selector(&reader->binder, value_item(between, 1), &rule->second);
  }
  value_number(value_get(entry, "within"), RANGE_SIZE, &rule->info.within);
  value_bool(value_get(entry, "both-ways"), &rule->info.both_ways);
  rule->info.first = rule->first ? rule->first->text : NULL;
  rule->info.second = rule->second ? rule->second->text : NULL;
  rule->exact.first = rule->first;
  rule->exact.second = rule->second;
  rule->first = types_of_side(reader->model, rule->first);
  rule->second = types_of_side(reader->model, rule->second);
}

/* ---- Its plugin ------------------------------------------------------------------------------ */

/* The file beside which a `use` finds Lua: the one that it is written in, or else the scenario's
 * own, which a setting or an included file may rely on. */
static const char *home_of(const Reader *reader, const Node *use)
{
  const Source *source = use->spot.source;
  g_autofree char *beside =
      source->has_lines ? search_path_beside(reader->yaml.kept, source->name, use->text) : NULL;

  return beside ? source->name : reader->model->info.files[0];
}

static const CaromPluginInfo *find_plugin(const Reader *reader, const Node *use, GError **error)
{
  return carom_registry_find_beside(reader->scenario->registry, use->text, home_of(reader, use),
                                    error);
}

static void warn_if_shadowed(const Reader *reader, Value use, const CaromPluginInfo *plugin)
{
  g_autofree char *beside =
      search_path_beside(reader->yaml.kept, home_of(reader, use.node), plugin->name);
  g_autofree char *meant = beside ? platform_real_path(beside) : NULL;
  g_autofree char *used = meant && plugin->file ? platform_real_path(plugin->file) : NULL;

  if (meant && g_strcmp0(meant, used) != 0)
    report_warning(use.report, use.node->spot, "%s is not used, since %s comes first", beside,
                   plugin->file ? plugin->file : "the program's own plugin");
}

static void read_plugin(Reader *reader, Value entry, Rule *rule)
{
  Value use = value_require(entry, "use", "a rule");
  g_autoptr(GError) error = NULL;
  const char *name = NULL;

  if (!value_text(use, &name))
    return;

  const CaromPluginInfo *plugin = find_plugin(reader, use.node, &error);

  if (!plugin) {
    report_verbatim(use.report, use.node->spot, error->message);
    return;
  }
  warn_if_shadowed(reader, use, plugin);
  rule->info.use = plugin->name;
  rule->info.plugin_file = plugin->file;
  rule->info.plugin = plugin->descriptor;
  rule->user_data = plugin->user_data;

  uint32_t forms = plugin->descriptor->forms;

  if (value_get(entry, "for").node && !(forms & CAROM_FOR))
    value_error(use, "'%s' acts on a pair, so it needs 'between: [A, B]', not 'for'", name);
  else if (value_get(entry, "between").node && !(forms & (CAROM_DIRECTED | CAROM_MUTUAL)))
    value_error(use, "'%s' acts on single objects, so it needs 'for', not 'between'", name);
}

/* ---- What its parameters name ---------------------------------------------------------------- */

static void require_prop(Reader *reader, const CaromSelector *side, const char *prop, Spot spot)
{
  if (side)
    array_push(&reader->prop_needs, (PropNeed){side, model_text(reader->model, prop), spot});
}

static void note_word(Reader *reader, const Rule *rule, CaromRole role, const char *word, Spot spot)
{
  if (role != CAROM_OWN_PROP && role != CAROM_OTHERS_PROP) {
    words_note(reader, role, word, spot);
    return;
  }
  if (role == CAROM_OWN_PROP || rule->info.both_ways)
    require_prop(reader, rule->first, word, spot);
  if (role == CAROM_OTHERS_PROP || rule->info.both_ways)
    require_prop(reader, rule->second, word, spot);
}

/* Breeding that a formula holds in check is taken to be meant, and draws no warning of a cycle. */
static bool has_formula_for_if(const Rule *rule)
{
  for (uint32_t i = 0; i < rule->condition_count; i++)
    if (rule->conditions[i].formula)
      return true;
  return false;
}

static void note_mentions(Reader *reader, const Rule *rule, Spot rule_spot)
{
  for (size_t i = 0; i < reader->binder.mentions.count; i++) {
    const Mention *mention = &reader->binder.mentions.items[i];
    const CaromParam *param = mention->param;
    Spot spot = mention->is_default ? rule_spot : mention->spot;

    if (param->role != CAROM_NO_ROLE && param->role != CAROM_SPAWNED_TYPE) {
      note_word(reader, rule, (CaromRole)param->role, mention->name, spot);
    } else {
      Birth birth = {reader->model->info.rule_count + 1,
                     carom_scenario_find_type(reader->scenario, mention->name),
                     param->role == CAROM_SPAWNED_TYPE && !has_formula_for_if(rule), spot,
                     .converts = param->role != CAROM_SPAWNED_TYPE};

      array_push(&reader->births, birth);
    }
  }
}

/* ---- A rule ---------------------------------------------------------------------------------- */

/* Reports a parameter that stands beside `use`, and returns whether there was one. */
static bool refuse_stray_param(Reader *reader, Value entry)
{
  Value use = value_get(entry, "use");
  const CaromPluginInfo *plugin =
      use.node && use.node->kind == NODE_SCALAR ? find_plugin(reader, use.node, NULL) : NULL;

  for (size_t i = 0; plugin && i < value_pair_count(entry); i++) {
    const Node *key = node_key(entry.node, i);

    for (uint32_t k = 0; k < plugin->descriptor->param_count; k++)
      if (g_str_equal(key->text, plugin->descriptor->params[k].name) &&
          !g_strv_contains(rule_keys, key->text)) {
        report_error(entry.report, key->spot,
                     "'%s' is a parameter of '%s', so it goes inside 'with', as in with: {%s: ...}",
                     key->text, plugin->name, key->text);
        return true;
      }
  }
  return false;
}

static void read_with(Reader *reader, Value entry, Rule *rule)
{
  reader->rule = rule;

  BoundParams binding = bind_params(&reader->binder, rule->info.plugin, entry);

  rule->params = binding.params;
  rule->given = binding.given;
  rule->info.values = binding.values;
  rule->formula_count = (uint32_t)reader->rule_formulas.count;
  rule->first_formula = reader->earlier_formulas;
  reader->earlier_formulas += rule->formula_count;
  rule->formulas = model_keep(reader->model, g_steal_pointer(&reader->rule_formulas.items), g_free);
  array_clear(&reader->rule_formulas);
  reader->rule = NULL;
}

static bool read_rule(Reader *reader, Value entry, uint32_t number)
{
  size_t errors = entry.report->errors;
  Rule rule = {.info = {.place = reader_place(reader, entry.node->spot), .chance = 1}};

  if (!value_is_map(entry, "a map with 'use'") || refuse_stray_param(reader, entry) ||
      !value_has_keys(entry, "a map", rule_keys))
    return false;
  read_rule_name(reader, value_get(entry, "name"), number, &rule);
  read_sides(reader, entry, &rule);
  read_plugin(reader, entry, &rule);
  read_chance(reader, value_get(entry, "chance"), &rule);
  read_conditions(reader, value_get(entry, "if"), &rule);
  if (!rule.info.plugin)
    return false;
  read_with(reader, entry, &rule);
  note_mentions(reader, &rule, entry.node->spot);
  if (entry.report->errors > errors || !rule.first)
    return false;
  rule_set_add(&reader->scenario->rule_set, reader->model, &rule);
  array_push(&reader->rule_nodes, entry.node);
  return true;
}

static void on_rejected(const Rule *rule, const char *param, const char *message, void *data)
{
  Reader *reader = data;
  const Node *entry = reader->rule_nodes.items[rule->info.number - 1];
  const Node *value = param ? node_get(node_get(entry, "with"), param) : NULL;

  reader->rules_broken = true;
  report_error(&reader->report, (value ? value : entry)->spot, "%s: %s", rule->info.use, message);
}

/* Where a name is a key of one of a rule's maps, or else the rule itself. */
static Spot spot_of_name(const Node *entry, const char *name)
{
  const Node *with = node_get(entry, "with");

  for (size_t i = 0; with && with->kind == NODE_MAP && i < with->count; i++) {
    const Node *map = node_value(with, i);

    for (size_t k = 0; map->kind == NODE_MAP && k < map->count; k++)
      if (g_str_equal(node_key(map, k)->text, name))
        return node_key(map, k)->spot;
  }
  return entry->spot;
}

static void on_declared(const Rule *rule, CaromRole role, const char *name, void *data)
{
  Reader *reader = data;

  for (size_t i = 0; role == CAROM_ATTACHED_TYPE && i < reader->births.count; i++) {
    Birth *birth = &reader->births.items[i];

    birth->attaches |= birth->rule == rule->info.number &&
                       birth->type == carom_scenario_find_type(reader->scenario, name);
  }
  note_word(reader, rule, role, name,
            spot_of_name(reader->rule_nodes.items[rule->info.number - 1], name));
}

/* Whether it added any to a side with names: the types that a rule may turn its objects into. */
static bool widen_side(const Reader *reader, const Rule *rule, const CaromSelector *side)
{
  const Rule *rules = reader->scenario->rule_set.rules.items;
  bool widened = false;

  for (size_t i = 0; i < reader->births.count; i++) {
    const Birth *birth = &reader->births.items[i];
    const Rule *by = &rules[birth->rule - 1];

    if (!birth->converts || selector_has(side, birth->type) ||
        !(selector_overlaps(side, by->first) ||
          (by->second && selector_overlaps(side, by->second))))
      continue;

    /* These are the rule's own, as it has names. */
    selector_add((CaromSelector *)side, birth->type);
    if (rule->info.both_ways)
      selector_add((CaromSelector *)rule->subjects, birth->type);
    widened = true;
  }
  return widened;
}

/* A name follows its object from type to type. */
static void widen_named_sides(const Reader *reader)
{
  const RuleSet *set = &reader->scenario->rule_set;

  for (bool widened = !reader->rules_broken; widened;) {
    widened = false;
    for (size_t i = 0; i < set->rules.count; i++) {
      const Rule *rule = &set->rules.items[i];

      if (rule->first != rule->exact.first)
        widened |= widen_side(reader, rule, rule->first);
      if (rule->second != rule->exact.second)
        widened |= widen_side(reader, rule, rule->second);
    }
  }
}

void read_rules(Reader *reader, Value rules)
{
  size_t errors = rules.report->errors, count = rules.node ? value_list_count(rules) : 0;

  if (count > MAX_RULES)
    value_error(value_item(rules, MAX_RULES), "there are %zu rules, past the limit of %d", count,
                MAX_RULES);
  reader->rules_listed = count;
  reader->rules_broken = rules.report->errors > errors;
  for (uint32_t i = 0; i < MIN(count, MAX_RULES) && !report_is_full(rules.report); i++)
    if (!read_rule(reader, (Value){rules.report, "a rule", rules.node->items[i]}, i + 1))
      reader->rules_broken = true;
  configure_rules(reader->scenario, &(ConfigureReport){on_rejected, on_declared, reader});
  words_check_props(reader);
  widen_named_sides(reader);
  rule_set_close(&reader->scenario->rule_set, reader->model);
}

void keep_plugin_files(Reader *reader)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  const RuleSet *set = &reader->scenario->rule_set;

  for (const char *const *file = reader->model->info.files; *file; file++)
    g_ptr_array_add(files, (char *)*file);
  for (size_t i = 0; i < set->rules.count; i++) {
    const char *file = set->rules.items[i].info.plugin_file;

    if (file && g_str_has_suffix(file, LUA_SUFFIX) && !g_ptr_array_find(files, file, NULL))
      g_ptr_array_add(files, (char *)file);
  }
  g_ptr_array_add(files, NULL);
  reader->model->info.files =
      model_keep(reader->model, g_ptr_array_free(g_steal_pointer(&files), FALSE), g_free);
}
