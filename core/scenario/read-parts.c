#include "scenario/read-parts.h"

#include "geometry/turning.h"
#include "state/family.h"

static void read_part(Reader *reader, Value entry)
{
  Placement placement = {0};

  if (entry.node->kind == NODE_SCALAR) {
    bind_type(&reader->binder, entry, &placement.type);
  } else {
    size_t errors = entry.report->errors;

    value_forbid(entry, WORDS("name", "owner", "parent", "grid", "scatter", "map", "velocity"),
                 "cannot go in 'parts', where an entry is one part of each object of the type");
    if (entry.report->errors == errors)
      read_placement(reader, entry, 0, &placement);
  }
  if (placement.type)
    array_push(&reader->model->part_entries, placement);
}

/* The depth of a type's parts, or more than the limit if they go on for ever. `depths` holds one
 * more than each that is known. */
static unsigned depth_of(const Model *model, CaromType type, unsigned above, uint8_t *depths)
{
  const Type *own = &model->types.items[type];
  unsigned depth = 0;

  if (depths[type] || above > MAX_DEPTH_OF_PARTS)
    return depths[type] ? depths[type] - 1U : MAX_DEPTH_OF_PARTS + 1;
  for (uint32_t i = 0; i < own->part_count && depth <= MAX_DEPTH_OF_PARTS; i++)
    depth = MAX(depth, 1 + depth_of(model, model->part_entries.items[own->first_part + i].type,
                                    above + 1, depths));
  depth = MIN(depth, MAX_DEPTH_OF_PARTS + 1);
  depths[type] = (uint8_t)(depth + 1);
  return depth;
}

/* Follows the parts that are too deep, until they come round or pass the limit. */
static void refuse_depth(Reader *reader, Value parts, CaromType type, uint8_t *depths)
{
  const Model *model = reader->model;
  g_autoptr(GString) chain = g_string_new(model->types.items[type].info.name);
  g_autofree CaromSelector *seen = selector_new(model->info.type_count, NULL);

  for (unsigned above = 0; above <= MAX_DEPTH_OF_PARTS && !selector_has(seen, type); above++) {
    const Type *own = &model->types.items[type];
    const Placement *entries = model->part_entries.items + own->first_part;
    uint32_t deepest = 0;

    for (uint32_t i = 1; i < own->part_count; i++)
      if (depths[entries[i].type] > depths[entries[deepest].type])
        deepest = i;
    selector_add(seen, type);
    type = entries[deepest].type;
    g_string_append_printf(chain, " -> %s", model->types.items[type].info.name);
  }
  if (selector_has(seen, type))
    value_error(parts, "these parts go round in a circle, so they would never end: %s", chain->str);
  else
    value_error(parts, "these parts are nested past the limit of %d: %s", MAX_DEPTH_OF_PARTS,
                chain->str);
}

void read_parts(Reader *reader, Value types)
{
  Model *model = reader->model;
  g_autofree uint8_t *depths = g_new0(uint8_t, model->types.count);

  for (CaromType type = 1, place = 0; type < model->types.count; type++) {
    Type *own = &model->types.items[type];

    /* Types are in the order of their entries, but one with a bad name made none. */
    while (!g_str_equal(node_key(types.node, place)->text, own->info.name))
      place++;

    Value parts = value_get(value_at(types, place), "parts");

    own->first_part = (uint32_t)model->part_entries.count;
    for (size_t i = 0, count = parts.node ? value_list_count(parts) : 0; i < count; i++)
      read_part(reader, (Value){parts.report, "a part", parts.node->items[i]});
    own->part_count = (uint32_t)model->part_entries.count - own->first_part;
  }
  for (CaromType type = 1; type < model->types.count; type++) {
    if (depth_of(model, type, 0, depths) > MAX_DEPTH_OF_PARTS) {
      refuse_depth(reader, value_get(value_get(types, model->types.items[type].info.name), "parts"),
                   type, depths);
      return;
    }
  }
}

static bool is_named_in(Value objects, const char *name, NodePool *scratch)
{
  for (size_t i = 0; objects.node && objects.node->kind == NODE_LIST && i < objects.node->count;
       i++) {
    const Node *own = node_get(node_unpack(objects.node->items[i], scratch), "name");
    bool found = own && own->kind == NODE_SCALAR && g_str_equal(own->text, name);

    pool_reuse(scratch);
    if (found)
      return true;
  }
  return false;
}

static void refuse_parent(Reader *reader, Value parent, CaromName name)
{
  NodePool scratch = {0};

  if (is_named_in(value_get(reader->root, "objects"), parent.node->text, &scratch))
    value_error(
        parent,
        "the parent '%s' must be listed before its part, and parents cannot go round in a circle",
        parent.node->text);
  else
    refuse_object(reader, parent.node->spot, name);
  pool_clear(&scratch);
}

void read_parent(Reader *reader, Value entry, bool scripted, PlacementDetails *more)
{
  Value parent = value_get(entry, "parent");

  if (!parent.node || value_is_none(parent))
    return;
  value_forbid(entry, WORDS("owner", "velocity"),
               "cannot go with 'parent': a part is its parent's, and moves with it");
  if (scripted)
    read_object_name(reader, parent, &more->parent);
  else if (read_name(reader, parent, &more->parent) &&
           meaning_of(reader, more->parent).kind != MEANS_OBJECT)
    refuse_parent(reader, parent, more->parent);
  if (more->parent && more->parent == more->name)
    value_error(parent, "an object cannot be its own parent: that is a circle of parents");
}

/* ---- Turns that are not swept ---------------------------------------------------------------- */

static double narrowest(const Model *model, const Traits *traits)
{
  Pose pose = pose_make(model->shapes.items[traits->shape], 0, traits->scale);
  Box box = pose_box(&pose);

  return lesser(box.high.x - box.low.x, box.high.y - box.low.y);
}

/* The narrowest type that a rule has a type touch, or 0. */
static CaromType find_narrowest_partner(const Reader *reader, CaromType type, double *width)
{
  const RuleSet *rule_set = &reader->scenario->rule_set;
  CaromType found = 0;

  *width = INFINITY;
  for (size_t i = 0; i < 2 * rule_set->rules.count; i++) {
    const Rule *rule = &rule_set->rules.items[i / 2];

    if (!rule->info.pairs || !selector_has(i % 2 ? rule->second : rule->first, type))
      continue;
    SELECTOR_FOREACH (other, i % 2 ? rule->first : rule->second) {
      double room = narrowest(reader->model, &reader->model->types.items[other].traits) +
                    2 * rule->info.within;

      if (selector_has(reader->solid, other) && room < *width) {
        *width = room;
        found = other;
      }
    }
  }
  return found;
}

static void check_turn(Reader *reader, CaromType type, const Traits *overrides,
                       CaromSelector *warned)
{
  const Model *model = reader->model;
  const Type *own = &model->types.items[type];
  Traits traits = own->traits;
  double width;

  if (overrides) {
    traits.spin = overrides->given & TRAIT_SPIN ? overrides->spin : traits.spin;
    traits.shape = overrides->given & TRAIT_SHAPE ? overrides->shape : traits.shape;
    traits.scale = overrides->given & TRAIT_SCALE ? overrides->scale : traits.scale;
  }

  const CaromShape *shape = model->shapes.items[traits.shape];

  if (traits.spin == 0 || shape->round || selector_has(warned, type) ||
      !selector_has(reader->solid, type))
    return;

  CaromType partner = find_narrowest_partner(reader, type, &width);

  if (!partner ||
      fabs(radians(traits.spin)) * shape->outer * traits.scale <= narrowest(model, &traits) + width)
    return;
  selector_add(warned, type);
  report_warning(&reader->report, meaning_of(reader, names_find(model->names, own->info.name)).spot,
                 "'%s' turns so fast that it can pass over a '%s' between two ticks; "
                 "world: {sweep-turns: true} sweeps its turns",
                 own->info.name, model->types.items[partner].info.name);
}

static void check_placement(Reader *reader, const Placement *placement, CaromSelector *warned)
{
  if (placement->type && !(placement->more && placement->more->parent))
    check_turn(reader, placement->type, placement->more ? &placement->more->overrides : NULL,
               warned);
}

void warn_of_unswept_turns(Reader *reader)
{
  const Model *model = reader->model;
  g_autofree CaromSelector *warned = selector_new(model->info.type_count, NULL);

  if (model->info.sweep_turns || !model->info.sweep)
    return;
  for (size_t i = 0; i < model->objects.count; i++)
    check_placement(reader, &model->objects.items[i], warned);
  for (size_t i = 0; i < model->map_entries.count; i++)
    check_placement(reader, &model->map_entries.items[i], warned);
  for (size_t i = 0; i < reader->births.count; i++)
    if (!reader->births.items[i].attaches)
      check_turn(reader, reader->births.items[i].type, NULL, warned);
  for (size_t i = 0; i < model->script.count; i++) {
    const Command *command = &model->script.items[i];

    check_placement(reader, &command->spawn, warned);
    if (command->changes && command->who) {
      SELECTOR_FOREACH (type, command->who)
        check_turn(reader, type, command->changes, warned);
    } else if (command->changes) {
      check_turn(reader, meaning_of(reader, command->name).type, command->changes, warned);
    }
  }
}
