/* Types, and the traits that objects and the script may override. */
#include "scenario/read-parts.h"

static void read_props(Reader *reader, Value value, Traits *traits)
{
  size_t count = value_pair_count(value);

  if (!value_is_map(value, "a map of numbers, as in {power: 2}") || count == 0)
    return;

  Prop *props = model_alloc(reader->model, count * sizeof *props);

  for (size_t i = 0; i < count; i++) {
    Value name = value_key_at(value, i);

    if (read_name(reader, name, &props[i].name))
      words_note(reader, CAROM_OWN_PROP, name.node->text, name.node->spot);
    value_number(value_at(value, i), RANGE_ANY, &props[i].value);
  }
  traits->props = props;
  traits->prop_count = (uint32_t)count;
}

static uint32_t flag_if(bool read, TraitFlag flag)
{
  return read ? flag : 0;
}

bool read_traits(Reader *reader, Value map, Traits *traits)
{
  Value lifetime = value_get(map, "lifetime"), team = value_get(map, "team");
  Value color = value_get(map, "color"), health = value_get(map, "health");
  uint32_t given = 0;

  given |= flag_if(read_shape(reader, value_get(map, "shape"), &traits->shape), TRAIT_SHAPE);
  given |= flag_if(value_number(health, RANGE_POSITIVE, &traits->health), TRAIT_HEALTH);
  given |= flag_if(value_number(value_get(map, "max-health"), RANGE_POSITIVE, &traits->max_health),
                   TRAIT_MAX_HEALTH);
  given |=
      flag_if(value_is_none(lifetime) || value_integer(lifetime, RANGE_POSITIVE, &traits->lifetime),
              TRAIT_LIFETIME);
  given |= flag_if(value_bool(value_get(map, "ghost"), &traits->ghost), TRAIT_GHOST);
  given |= flag_if(value_is_none(color) || read_color(color, &traits->color), TRAIT_COLOR);
  given |= flag_if(
      value_point(value_get(map, "velocity"), "[vx, vy]", RANGE_POSITION, &traits->velocity),
      TRAIT_VELOCITY);
  given |= flag_if(value_number(value_get(map, "angle"), RANGE_ANY, &traits->angle), TRAIT_ANGLE);
  given |= flag_if(value_number(value_get(map, "spin"), RANGE_POSITION, &traits->spin), TRAIT_SPIN);
  given |= flag_if(value_number(value_get(map, "scale"), RANGE_SIZE, &traits->scale), TRAIT_SCALE);
  given |= flag_if(value_is_none(team) || read_name(reader, team, &traits->team), TRAIT_TEAM);
  given |= flag_if(value_bool(value_get(map, "mirror"), &traits->mirror), TRAIT_MIRROR);
  given |=
      flag_if(value_number(value_get(map, "orbit"), RANGE_POSITION, &traits->orbit), TRAIT_ORBIT);
  read_props(reader, value_get(map, "props"), traits);

  if (given & TRAIT_HEALTH && given & TRAIT_MAX_HEALTH && traits->health > traits->max_health)
    value_error(health, "'health' is above 'max-health'; raise that, or leave it out");
  traits->given = given;
  return given != 0 || traits->prop_count > 0;
}

bool check_scaled_size(Reader *reader, Value blame, uint32_t shape, double scale)
{
  const CaromShape *scaled = reader->model->shapes.items[shape];

  return scale <= 1 || scaled->outer * scale <= MAX_MAGNITUDE ||
         value_error(blame, "at this scale the shape is past the limit of 1e12 on sizes");
}

static const char *const *read_tags(Reader *reader, Value value)
{
  size_t count = value_item_count(value), kept = 0;
  const char **tags = model_alloc(reader->model, (count + 1) * sizeof *tags);

  for (size_t i = 0; i < count; i++) {
    Value tag = value_item(value, i);

    if (define_name(reader, tag, MEANS_TAG, 0))
      tags[kept++] = model_text(reader->model, tag.node->text);
  }
  return tags;
}

/* So that what refers to a faulty type can still be read. */
static uint32_t add_stand_in_shape(Model *model)
{
  CaromShape *point = shape_new();

  shape_add_circle(point, (Vec){0, 0}, 0);
  return model_add_shape(model, point);
}

static void read_type(Reader *reader, Value name, Value value)
{
  Model *model = reader->model;
  Traits traits = {.health = 1, .scale = 1};

  if (!define_name(reader, name, MEANS_TYPE, (CaromType)model->types.count))
    return;
  if (value_has_keys(value, "a map with a 'shape'", WORDS(TRAIT_KEYS, "tags", "parts"))) {
    g_autofree char *whose = g_strdup_printf("the type '%s'", value.key);

    value_require(value, "shape", whose);
    read_traits(reader, value, &traits);
  }
  if (!(traits.given & TRAIT_SHAPE))
    traits.shape = add_stand_in_shape(model);
  if (!(traits.given & TRAIT_MAX_HEALTH))
    traits.max_health = traits.health;
  traits.health = lesser(traits.health, traits.max_health);
  check_scaled_size(reader, value_get(value, "scale"), traits.shape, traits.scale);

  CaromTypeInfo info = {
      .name = model_text(model, value.key),
      .place = reader_place(reader, name.node->spot),
      .tags = read_tags(reader, value_get(value, "tags")),
      .shape = model->shapes.items[traits.shape],
      .color = traits.color,
      .ghost = traits.ghost,
  };

  array_push(&model->types, (Type){info, traits});
}

void read_types(Reader *reader, Value types)
{
  Model *model = reader->model;
  size_t count = value_pair_count(types);

  value_is_map(types, "a map from names to types");
  if (count > MAX_TYPES)
    value_error(value_key_at(types, MAX_TYPES), "there are %zu types, past the limit of %d", count,
                MAX_TYPES);
  for (size_t i = 0; i < MIN(count, MAX_TYPES) && !report_is_full(types.report); i++)
    read_type(reader, value_key_at(types, i), value_at(types, i));
  model_close_types(model);

  reader->solid = selector_new(model->info.type_count, NULL);
  for (CaromType type = 1; type <= model->info.type_count; type++)
    if (!model->types.items[type].traits.ghost)
      selector_add(reader->solid, type);
  read_parts(reader, types);
}
