#include "scenario/map/item.h"

#include "base/random.h"

/* ---- Shapes ---------------------------------------------------------------------------------- */

static guint hash_shape(const void *data)
{
  const CaromShape *shape = data;
  uint64_t hash = 0;

  for (size_t i = 0; i < shape->corners.count; i++) {
    Vec corner = vec_add(shape->corners.items[i], (Vec){0, 0}); /* so -0 is 0 */
    uint64_t words[2];

    memcpy(words, &corner, sizeof words);
    hash = hash_word(hash_word(hash, words[0]), words[1]);
  }
  return (guint)(hash ^ g_double_hash(&shape->outer));
}

static gboolean same_shape(const void *first, const void *second)
{
  const CaromShape *a = first, *b = second;

  if (a->parts.count != b->parts.count)
    return false;
  for (size_t i = 0; i < a->parts.count; i++) {
    const CaromPart *one = &a->parts.items[i], *other = &b->parts.items[i];

    if (one->count != other->count || one->radius != other->radius)
      return false;
    for (uint32_t k = 0; k < one->count; k++)
      if (!vec_equal(one->points[k], other->points[k]))
        return false;
  }
  return true;
}

/* Takes a shape, and returns its index, which is that of an equal one if there is one. */
static uint32_t share_shape(Reader *reader, CaromShape *shape, uint32_t typical)
{
  void *index = GUINT_TO_POINTER(typical);

  if (!reader->drawn_shapes)
    reader->drawn_shapes = g_hash_table_new(hash_shape, same_shape);
  if (same_shape(shape, reader->model->shapes.items[typical]) ||
      g_hash_table_lookup_extended(reader->drawn_shapes, shape, NULL, &index)) {
    carom_shape_unref(shape);
    return GPOINTER_TO_UINT(index);
  }

  uint32_t added = model_add_shape(reader->model, shape);

  g_hash_table_insert(reader->drawn_shapes, shape, GUINT_TO_POINTER(added));
  return added;
}

/* A shape from the map is as it was drawn, whatever the type's angle and scale. */
static bool take_shape(Reader *reader, const MapEntry *entry, const LevelItem *item, Traits *own)
{
  const Traits *typical = &reader->model->types.items[entry->placement.type].traits;
  bool is_drawn = item->drawing.count > 0 && !entry->keeps_shape && !(own->given & TRAIT_SHAPE);

  own->angle = item->angle + (own->given & TRAIT_ANGLE ? own->angle
                              : is_drawn               ? 0
                                                       : typical->angle);
  own->given |= own->angle != typical->angle ? TRAIT_ANGLE : 0;
  if (!isfinite(own->angle))
    return report_error(&reader->report, item->spot, "this rotation is too large");
  if (!is_drawn)
    return true;

  CaromShape *shape = drawing_shape(&item->drawing, &reader->report);

  if (!shape)
    return false;
  if (!(own->given & TRAIT_SCALE))
    own->scale = 1;
  own->shape = share_shape(reader, shape, typical->shape);
  own->given |= own->scale != typical->scale ? TRAIT_SCALE : 0;
  own->given |= own->shape != typical->shape ? TRAIT_SHAPE : 0;
  return check_scaled_size(reader, entry->value, own->shape, own->scale);
}

/* ---- Props ----------------------------------------------------------------------------------- */

typedef ARRAY(Prop) Props;

static bool has_prop(const Props *props, CaromName name)
{
  for (size_t i = 0; i < props->count; i++)
    if (props->items[i].name == name)
      return true;
  return false;
}

/* The map's win over the entry's, being about this one object. */
static void take_props(Reader *reader, const LevelItem *item, Traits *own)
{
  Props found = {0};
  size_t kept = 0;

  for (size_t source = PROPERTY_SOURCES; source-- > 0;) {
    for (uint32_t i = 0; i < item->properties[source].count; i++) {
      const Property *property = &item->properties[source].items[i];
      Prop prop = {names_intern(reader->model->names, property->name), property->value};

      if (has_prop(&found, prop.name))
        continue;
      array_push(&found, prop);
      if (!isnan(prop.value))
        words_note(reader, CAROM_OWN_PROP, property->name, item->spot);
    }
  }
  for (size_t i = 0; i < found.count; i++)
    if (!isnan(found.items[i].value))
      found.items[kept++] = found.items[i];
  found.count = kept;
  for (uint32_t i = 0; kept > 0 && i < own->prop_count; i++)
    if (!has_prop(&found, own->props[i].name))
      array_push(&found, own->props[i]);
  if (kept > 0) {
    own->props =
        model_keep(reader->model, g_memdup2(found.items, found.count * sizeof(Prop)), g_free);
    own->prop_count = (uint32_t)found.count;
  }
  array_clear(&found);
}

/* ---- The whole item -------------------------------------------------------------------------- */

/* A template or a tile is written once, but may be copied for each of a million objects. */
static bool count_copies(Reader *reader, const LevelItem *item)
{
  uint64_t values = 1;

  for (uint32_t i = 0; i < item->drawing.count; i++)
    values += figure_corners(&item->drawing.figures[i]);
  for (size_t source = 0; source < PROPERTY_SOURCES; source++)
    values += item->properties[source].count;
  return trees_count_nodes(&reader->maps.trees, item->spot, 0, values);
}

uint32_t map_add_item(MapBuilder *builder, MapEntry *entry, const LevelItem *item)
{
  Reader *reader = builder->reader;

  if (!count_copies(reader, item))
    return 0;

  PlacementDetails *more = map_vary_entry(builder, entry);

  if (!take_shape(reader, entry, item, &more->overrides))
    return 0;
  take_props(reader, item, &more->overrides);
  if (item->name && !entry->is_named && !more->grid && !more->scatter)
    offer_name(reader, item->name,
               (Meaning){MEANS_OBJECT, entry->placement.type, item->spot, &more->name});
  return map_add_entry(builder, entry, more);
}
