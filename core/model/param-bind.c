#include "model/param-bind.h"

#include <carom/text.h>

void binder_init(Binder *binder, YamlParser *yaml, Model *model)
{
  *binder = (Binder){
      .yaml = yaml,
      .model = model,
      .selectors = g_hash_table_new(g_str_hash, g_str_equal),
      .defaults = g_hash_table_new(NULL, NULL),
  };
}

void binder_clear(Binder *binder)
{
  g_hash_table_unref(binder->selectors);
  g_hash_table_unref(binder->defaults);
  array_clear(&binder->mentions);
}

/* ---- Types and selectors --------------------------------------------------------------------- */

GPtrArray *model_type_names(const Model *model, bool tags)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  GPtrArray *names = g_ptr_array_new();

  for (CaromType type = 1; type <= model->info.type_count; type++) {
    const CaromTypeInfo *info = &model->types.items[type].info;

    g_ptr_array_add(names, (char *)info->name);
    for (const char *const *tag = info->tags; tags && *tag; tag++)
      if (g_hash_table_add(seen, (char *)*tag))
        g_ptr_array_add(names, (char *)*tag);
  }
  if (tags)
    g_ptr_array_add(names, (char *)"any");
  return names;
}

GPtrArray *model_selector_names(const Model *model, const char *unknown)
{
  GPtrArray *names = model_type_names(model, true);
  const guint of_types = names->len;

  for (CaromName name = 0; name < model->named.count; name++)
    if (model->named.items[name])
      g_ptr_array_add(names, (char *)names_text(model->names, name));
  if (!carom_nearest_word(unknown, (const char *const *)names->pdata, names->len))
    g_ptr_array_set_size(names, (int)of_types);
  return names;
}

static bool refuse_name(const Binder *binder, Value value, bool tags)
{
  g_autoptr(GPtrArray) names = report_is_full(value.report) ? g_ptr_array_new()
                               : tags ? model_selector_names(binder->model, value.node->text)
                                      : model_type_names(binder->model, false);

  return report_unknown(value.report, value.node->spot, tags ? "type or tag" : "type",
                        value.node->text, (const char *const *)names->pdata, names->len);
}

bool bind_type(Binder *binder, Value value, CaromType *type)
{
  const char *name = NULL;

  if (!value_text(value, &name) || binder->typeless)
    return false;

  const CaromSelector *selector = model_selector(binder->model, name);

  if (!selector)
    return refuse_name(binder, value, false);

  CaromType first = selector_next(selector, 0);

  if (!first || !g_str_equal(binder->model->types.items[first].info.name, name))
    return value_error(value, "'%s' must be one type, and '%s' stands for a group of them",
                       value.key, name);
  *type = first;
  return true;
}

static const CaromSelector *named_selector(const Binder *binder, Value value)
{
  const char *name = NULL;

  if (!value_text(value, &name) || binder->typeless)
    return NULL;

  const CaromSelector *selector = model_make_selector(binder->model, name);

  if (!selector)
    refuse_name(binder, value, true);
  return selector;
}

static const CaromSelector *joined_selector(Binder *binder, Value list)
{
  Model *model = binder->model;
  g_autofree char *text = node_to_yaml(list.node);
  CaromSelector *known = g_hash_table_lookup(binder->selectors, text);

  if (known)
    return known;

  const size_t count = list.node->count;
  g_autofree const CaromSelector **parts = g_new(const CaromSelector *, count);
  bool whole = true;

  for (size_t i = 0; i < count; i++)
    whole &= (parts[i] = named_selector(binder, value_item(list, i))) != NULL;
  if (!whole)
    return NULL;

  CaromSelector *joined = model_join_selectors(model, model_text(model, text), parts, count);

  g_hash_table_insert(binder->selectors, (char *)joined->text, joined);
  return joined;
}

bool bind_selector(Binder *binder, Value value, const CaromSelector **selector)
{
  if (!value.node)
    return false;
  if (value.node->kind == NODE_MAP)
    return value_refuse(value, "a type, a tag, an object's name, 'any' or a list of those");

  const CaromSelector *read = value.node->kind == NODE_LIST ? joined_selector(binder, value)
                                                            : named_selector(binder, value);

  if (read)
    *selector = read;
  return read != NULL;
}

/* ---- One value ------------------------------------------------------------------------------- */

typedef struct {
  Binder *binder;
  const CaromParam *param;
  NumberRange range;
  bool is_default;
  bool takes_formulas;
} Target;

static const char *keep_name(const Target *target, Value value, bool mentioned)
{
  const char *name = NULL;

  if (!value_text(value, &name))
    return NULL;
  name = model_text(target->binder->model, name);
  if (mentioned)
    array_push(&target->binder->mentions,
               (Mention){target->param, name, value.node->spot, target->is_default});
  return name;
}

/* What starts like a number is held to be one, so that a slip in it is not taken for a prop. */
static bool names_prop(const Node *node)
{
  return node->kind == NODE_SCALAR && node->count > 0 && !strchr("+-.0123456789", node->text[0]) &&
         !g_str_equal(node->text, "infinite");
}

bool value_is_formula(Value value)
{
  const Node *node = value.node;
  double number = 0;

  if (!node || node->kind != NODE_SCALAR || node->count == 0 || node_is_null(node))
    return false;
  if (parse_number(node->text, &number))
    return node->quoted;

  const char *bare = node->text + strspn(node->text, "+-.");
  g_autofree char *lower = g_ascii_strdown(bare, -1);

  if (g_strv_contains(WORDS("inf", "infinity", "infinite", "nan", "true", "false"), lower))
    return false;
  return !g_ascii_isdigit(*bare) || strpbrk(bare, "+-*/%^<>=!(") || strstr(bare, " and ") ||
         strstr(bare, " or ");
}

static bool has_formula(const Target *target, Value value)
{
  return target->takes_formulas && target->binder->read_formula && value_is_formula(value);
}

/* The stand-ins are those that carom_number() and carom_integer() look for. */

static void bind_number(const Target *target, Value value, NumberRange range, double *member)
{
  uint32_t number = 0;

  if (!has_formula(target, value))
    value_number(value, range, member);
  else if (target->binder->read_formula(target->binder->data, value, range, false, &number))
    memcpy(member, &(uint64_t){UINT64_C(0x7ff80000) << 32 | number}, sizeof *member);
}

static void bind_integer(const Target *target, Value value, int64_t *member)
{
  uint32_t number = 0;

  if (!has_formula(target, value))
    value_integer(value, target->range, member);
  else if (target->binder->read_formula(target->binder->data, value, target->range, true, &number))
    *member = INT64_MIN + number;
}

static void bind_point(const Target *target, Value value, CaromVec *member)
{
  NumberRange range = target->param->range ? target->range : RANGE_POSITION;

  if (value_is_tuple(value, 2, "[x, y]")) {
    bind_number(target, value_item(value, 0), range, &member->x);
    bind_number(target, value_item(value, 1), range, &member->y);
  }
}

static void bind_amount(Target target, Value value, bool mentioned, CaromAmount *amount)
{
  const Binder *binder = target.binder;
  uint32_t number = 0;

  target.takes_formulas = true;
  if (names_prop(value.node) &&
      (!binder->names_prop || binder->names_prop(binder->data, value.node->text)))
    amount->prop = keep_name(&target, value, mentioned);
  else if (has_formula(&target, value))
    amount->prop = binder->read_formula(binder->data, value, target.range, false, &number);
  else if (binder->read_formula || !value_is_formula(value))
    value_number(value, target.range, &amount->number);
}

static void bind_choice(const Target *target, Value value, int32_t *member)
{
  g_auto(GStrv) choices = g_strsplit(target->param->range, "|", -1);
  int choice = 0;

  if (value_choice(value, (const char *const *)choices, &choice))
    *member = choice;
}

/* Whether its texts, keys or prop stand for something that loading keeps track of. */
static bool holds_words(const CaromParam *param)
{
  return param->role != CAROM_NO_ROLE && param->role != CAROM_SPAWNED_TYPE;
}

static void bind_one(const Target *target, Value value, void *member)
{
  const CaromParam *param = target->param;
  bool has_role = holds_words(param);

  switch ((CaromParamKind)param->kind) {
  case CAROM_PARAM_NUMBER:
    bind_number(target, value, target->range, member);
    break;
  case CAROM_PARAM_INTEGER:
    bind_integer(target, value, member);
    break;
  case CAROM_PARAM_BOOL:
    value_bool(value, member);
    break;
  case CAROM_PARAM_CHOICE:
    bind_choice(target, value, member);
    break;
  case CAROM_PARAM_TEXT:
    *(const char **)member = keep_name(target, value, has_role && param->form != CAROM_KEYED);
    break;
  case CAROM_PARAM_POINT:
    bind_point(target, value, member);
    break;
  case CAROM_PARAM_TYPE:
    if (bind_type(target->binder, value, member) && !has_role)
      keep_name(target, value, true);
    break;
  case CAROM_PARAM_SELECTOR:
    bind_selector(target->binder, value, member);
    break;
  case CAROM_PARAM_AMOUNT:
    bind_amount(*target, value, has_role && param->form != CAROM_KEYED, member);
    break;
  }
}

/* ---- Forms ----------------------------------------------------------------------------------- */

static void bind_many(const Target *target, Value value, CaromList *list)
{
  size_t size = param_value_size(target->param->kind);
  size_t count = value_item_count(value);
  bool one_point = target->param->kind == CAROM_PARAM_POINT && count > 0 &&
                   value_item(value, 0).node->kind == NODE_SCALAR;
  bool filters =
      target->param->role == CAROM_NEEDS_KIND || target->param->role == CAROM_NEEDS_CAUSE;

  if (count == 0 && filters && !target->is_default)
    report_warning(value.report, value.node->spot, "an empty '%s' is the same as leaving it out",
                   value.key);
  if (count == 0)
    return;
  list->count = one_point ? 1 : count;

  char *items = model_alloc(target->binder->model, list->count * size);

  for (size_t i = 0; i < list->count; i++)
    bind_one(target, one_point ? value : value_item(value, i), items + i * size);
  list->items = items;
}

static void bind_keyed(const Target *target, Value value, CaromMap *map)
{
  size_t size = param_value_size(target->param->kind);
  size_t count = value_pair_count(value);

  if (!value_is_map(value, "a map, as in {name: value}") || count == 0)
    return;

  const char **keys = model_alloc(target->binder->model, count * sizeof *keys);
  char *values = model_alloc(target->binder->model, count * size);

  for (size_t i = 0; i < count; i++) {
    keys[i] = keep_name(target, value_key_at(value, i), holds_words(target->param));
    bind_one(target, value_at(value, i), values + i * size);
  }
  *map = (CaromMap){keys, values, count};
}

static bool names_path(const Target *target, const Node *node)
{
  return target->param->kind == CAROM_PARAM_POINT && target->param->form == CAROM_MANY &&
         target->binder->read_path && !target->is_default && node->kind == NODE_SCALAR &&
         !node_is_null(node);
}

static void bind_member(Target target, Value value, void *member)
{
  if (target.param->kind != CAROM_PARAM_CHOICE)
    param_parse_range(target.param->range, &target.range);
  if (names_path(&target, value.node))
    target.binder->read_path(target.binder->data, value, member);
  else if (target.param->form == CAROM_MANY)
    bind_many(&target, value, member);
  else if (target.param->form == CAROM_KEYED)
    bind_keyed(&target, value, member);
  else
    bind_one(&target, value, member);
}

void bind_default(Binder *binder, const CaromParam *param, void *member)
{
  Value value = {binder->yaml->report, param->name, g_hash_table_lookup(binder->defaults, param)};

  if (!value.node) {
    g_autofree char *name = g_strdup_printf("the default of '%s'", param->name);

    value.node = parser_read_value(binder->yaml, name, param->fallback);
    g_hash_table_insert(binder->defaults, (void *)param, value.node);
  }
  if (value.node)
    bind_member((Target){binder, param, .is_default = true}, value, member);
}

/* ---- A rule's `with` ------------------------------------------------------------------------- */

static void check_keys(const CaromPlugin *plugin, Value with)
{
  g_autofree const char **names = g_new0(const char *, plugin->param_count + 1);

  for (uint32_t i = 0; i < plugin->param_count; i++)
    names[i] = plugin->params[i].name;
  if (plugin->param_count == 0 && value_pair_count(with) > 0)
    value_error(value_key_at(with, 0), "'%s' takes no parameters", plugin->name);
  else
    value_has_keys(with, "a map of parameters", names);
}

BoundParams bind_params(Binder *binder, const CaromPlugin *plugin, Value rule)
{
  Model *model = binder->model;
  Value with = value_get(rule, "with");
  BoundParams binding = {
      model_alloc(model, MAX(plugin->params_size, 1)),
      model_alloc(model, (plugin->param_count + 1) * sizeof *binding.given),
      model_alloc(model, (plugin->param_count + 1) * sizeof *binding.values),
  };
  size_t errors = rule.report->errors;

  binder->mentions.count = 0;
  check_keys(plugin, with);

  bool keys_known = rule.report->errors == errors;

  for (uint32_t i = 0; i < plugin->param_count; i++) {
    const CaromParam *param = &plugin->params[i];
    void *member = (char *)binding.params + param->offset;
    Value value = value_get(with, param->name);

    if (value.node && !value_is_none(value)) {
      g_autofree char *yaml = node_to_yaml(value.node);

      binding.given[i] = true;
      binding.values[i] = model_text(model, yaml);
      bind_member(
          (Target){binder, param, .takes_formulas = carom_param_takes_formulas(plugin, param)},
          value, member);
    } else if (g_strcmp0(param->fallback, CAROM_REQUIRED) == 0) {
      if (keys_known)
        value_error(with.node ? with : rule, "'%s' needs '%s' under 'with': %s", plugin->name,
                    param->name, param->help ? param->help : "it has no default");
    } else if (param->fallback) {
      binding.values[i] = param->fallback;
      bind_default(binder, param, member);
    }
  }
  return binding;
}
