#include "model/model.h"

#include "base/sort.h"

void model_init(Model *model)
{
  static const char *const none[] = {NULL};

  *model = (Model){
      .info = {.name = "",
               .ticks = 600,
               .sweep = true,
               .seed = 1,
               .rate = 60,
               .files = none,
               .counters = none,
               .keys = none},
      .names = names_new(NULL),
      .selectors = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
  };
  array_push(&model->types, (Type){0});
}

void model_clear(Model *model)
{
  g_hash_table_unref(model->selectors);
  for (size_t i = model->owned.count; i-- > 0;)
    model->owned.items[i].free(model->owned.items[i].memory);
  for (size_t i = 0; i < model->shapes.count; i++)
    carom_shape_unref(model->shapes.items[i]);
  names_free(model->names);
  array_clear(&model->types);
  array_clear(&model->shapes);
  array_clear(&model->named);
  array_clear(&model->objects);
  array_clear(&model->script);
  array_clear(&model->map_entries);
  array_clear(&model->part_entries);
  array_clear(&model->endings);
  array_clear(&model->tallied);
  array_clear(&model->owned);
}

void *model_keep(Model *model, void *memory, GDestroyNotify free_memory)
{
  if (memory)
    array_push(&model->owned, (Owned){memory, free_memory});
  return memory;
}

void *model_alloc(Model *model, size_t size)
{
  return model_keep(model, g_malloc0(size), g_free);
}

const char *model_text(Model *model, const char *text)
{
  return names_text(model->names, names_intern(model->names, text));
}

uint32_t model_add_shape(Model *model, CaromShape *shape)
{
  return (uint32_t)array_push(&model->shapes, shape);
}

static void add_to_selector(Model *model, const char *name, CaromType type)
{
  CaromSelector *selector = g_hash_table_lookup(model->selectors, name);

  if (!selector) {
    selector = selector_new(model->info.type_count, name);
    g_hash_table_insert(model->selectors, (char *)name, selector);
  }
  selector_add(selector, type);
}

void model_close_types(Model *model)
{
  model->info.type_count = (uint32_t)model->types.count - 1;
  add_to_selector(model, "any", 0);
  for (CaromType type = 1; type < model->types.count; type++) {
    const CaromTypeInfo *info = &model->types.items[type].info;

    add_to_selector(model, "any", type);
    add_to_selector(model, info->name, type);
    for (const char *const *tag = info->tags; tag && *tag; tag++)
      add_to_selector(model, *tag, type);
  }
}

const CaromSelector *model_selector(const Model *model, const char *name)
{
  return g_hash_table_lookup(model->selectors, name);
}

const CaromSelector *model_make_selector(Model *model, const char *name)
{
  const CaromSelector *of_types = model_selector(model, name);
  const CaromName object = names_find(model->names, name);

  if (of_types || !model_named_type(model, object))
    return of_types;
  return model_keep(
      model, selector_of_name(model->info.type_count, names_text(model->names, object), object),
      g_free);
}

CaromSelector *model_join_selectors(Model *model, const char *text,
                                    const CaromSelector *const *parts, size_t count)
{
  CaromSelector *joined = model_keep(model, selector_new(model->info.type_count, text), g_free);
  ARRAY(CaromName) names = {0};

  for (size_t i = 0; i < count; i++) {
    selector_join(joined, parts[i]);
    for (uint32_t k = 0; k < parts[i]->name_count; k++)
      array_push(&names, parts[i]->names[k]);
  }
  if (names.count == 0)
    return joined;
  sort_numbers(names.items, names.count);
  for (size_t i = 0; i < names.count; i++)
    if (i == 0 || names.items[i] != names.items[i - 1])
      names.items[joined->name_count++] = names.items[i];
  joined->names = model_keep(model, names.items, g_free);
  return joined;
}

void model_add_types_of(const Model *model, const CaromSelector *selector, CaromSelector *types)
{
  selector_join(types, selector);
  for (uint32_t i = 0; i < selector->name_count; i++)
    selector_add(types, model_named_type(model, selector->names[i]));
}

const Prop *traits_prop(const Traits *traits, CaromName name)
{
  for (uint32_t i = 0; i < traits->prop_count; i++)
    if (traits->props[i].name == name)
      return &traits->props[i];
  return NULL;
}

static const PlacementDetails *details_of(const Model *model, uint64_t entry)
{
  if (entry < model->objects.count)
    return model->objects.items[entry].more;
  entry -= model->objects.count;
  if (entry < model->script.count)
    return model->script.items[entry].spawn.more;
  entry -= model->script.count;
  if (entry < model->map_entries.count)
    return model->map_entries.items[entry].more;
  entry -= model->map_entries.count;
  return entry < model->part_entries.count ? model->part_entries.items[entry].more : NULL;
}

const Traits *placement_traits(const Model *model, uint64_t traits)
{
  const PlacementDetails *more = details_of(model, traits - 1);

  return more && (more->overrides.given || more->overrides.prop_count) ? &more->overrides : NULL;
}
