/* The objects: their columns, their shapes, and what only some of them have. */
#include "save/archive.h"

#include "sim/memory.h"
#include "sim/object.h"
#include "space/wrap.h"
#include "state/extra.h"

/* The bits of an object's flags, in a save. */
enum {
  SAVED_GHOST = 1 << 0,
  SAVED_MIRRORED = 1 << 1,
  SAVED_PENDING = 1 << 2,
  SAVED_REMOVED = 1 << 3,
  SAVED_EXTRA = 1 << 4,
  SAVED_FLAGS = (1 << 5) - 1,
};

/* ---- Shapes ---------------------------------------------------------------------------------- */

typedef struct {
  uint32_t in_model; /* from 1; or 0 */
  CaromShape *own;
} SavedShape;

/* Each shape is written where it is first used, and numbered from 1. */
typedef struct {
  uint32_t count;
  uint32_t *numbers; /* when writing: by the model's */
  ARRAY(SavedShape) read;
  ARRAY(CaromPart) parts;
  ARRAY(Vec) points;
} Shapes;

static void write_shape(Archive *archive, Shapes *shapes, Slot slot)
{
  Stream *stream = &archive->stream;
  const State *state = archive->state;
  const uint32_t number = state->store.transform[slot].shape;
  const bool is_own = number & OWN_SHAPE;

  if (number == state_type(state, slot)->traits.shape || (!is_own && shapes->numbers[number])) {
    stream_count(stream,
                 number == state_type(state, slot)->traits.shape ? 0 : shapes->numbers[number]);
    return;
  }

  const CaromShape *shape =
      is_own ? state->shapes.all.items[number & ~OWN_SHAPE] : state->model->shapes.items[number];

  stream_count(stream, ++shapes->count);
  stream_count(stream, is_own ? 0 : number + 1);
  stream_length(stream, shape->parts.count);
  for (const CaromPart *part = shape->parts.items; part < shape->parts.items + shape->parts.count;
       part++) {
    archive_finite(archive, part->radius);
    stream_length(stream, part->count);
    for (uint32_t i = 0; i < part->count; i++)
      archive_vec(archive, part->points[i], G_MAXDOUBLE);
  }
  if (!is_own)
    shapes->numbers[number] = shapes->count;
}

static void read_parts(Archive *archive, Shapes *shapes)
{
  Stream *stream = &archive->stream;

  shapes->parts.count = shapes->points.count = 0;
  STREAM_EACH (CaromPart, part, stream, &shapes->parts) {
    part->radius = archive_finite(archive, 0);
    part->count = (uint32_t)stream_up_to(stream, 0, MAX_CORNERS);
    for (uint32_t i = 0; i < part->count; i++)
      array_push(&shapes->points, archive_vec(archive, (Vec){0, 0}, G_MAXDOUBLE));
  }
  for (size_t i = 0, first = 0; i < shapes->parts.count; first += shapes->parts.items[i++].count)
    shapes->parts.items[i].points = array_reserve(&shapes->points, 1) + first;
}

static bool has_parts(const CaromShape *shape, const CaromPart *parts, size_t count)
{
  if (shape->parts.count != count)
    return false;
  for (size_t i = 0; i < count; i++) {
    const CaromPart *own = &shape->parts.items[i];

    if (own->count != parts[i].count || own->radius != parts[i].radius)
      return false;
    for (uint32_t point = 0; point < own->count; point++)
      if (!vec_equal(own->points[point], parts[i].points[point]))
        return false;
  }
  return true;
}

/* The scenario most likely has it still, where it was, which spares cutting it up again. */
static SavedShape read_new_shape(Archive *archive, Shapes *shapes)
{
  const Model *model = archive->world->model;
  uint64_t hint = stream_count(&archive->stream, 0);
  const char *complaint;

  read_parts(archive, shapes);
  if (hint - 1 < model->shapes.count &&
      has_parts(model->shapes.items[hint - 1], shapes->parts.items, shapes->parts.count))
    return (SavedShape){(uint32_t)hint};

  CaromShape *own = shape_of_parts(shapes->parts.items, (uint32_t)shapes->parts.count, &complaint);

  stream_require(&archive->stream, own && shapes->parts.count > 0, "an impossible shape");
  return (SavedShape){.own = own};
}

static uint32_t read_shape(Archive *archive, Shapes *shapes, CaromType type)
{
  uint64_t number = stream_up_to(&archive->stream, 0, shapes->read.count + 1);

  if (number > shapes->read.count)
    array_push(&shapes->read, read_new_shape(archive, shapes));
  if (number == 0 || !type || archive->stream.error)
    return archive->world->model->types.items[type].traits.shape;

  SavedShape shape = shapes->read.items[number - 1];

  return shape.in_model
             ? shape.in_model - 1
             : own_shapes_add(&archive->state->shapes, (CaromShape *)carom_shape_ref(shape.own));
}

static void shapes_clear(Shapes *shapes)
{
  for (size_t i = 0; i < shapes->read.count; i++)
    carom_shape_unref(shapes->read.items[i].own);
  g_free(shapes->numbers);
  array_clear(&shapes->read);
  array_clear(&shapes->parts);
  array_clear(&shapes->points);
}

/* ---- Both ways ------------------------------------------------------------------------------- */

static inline void archive_columns(Archive *archive, Motion *motion, Transform *transform,
                                   Body *body)
{
  Stream *stream = &archive->stream;

  motion->at = archive_vec(archive, motion->at, MAX_MAGNITUDE);
  motion->velocity = archive_vec(archive, motion->velocity, MAX_MAGNITUDE);
  transform->angle = archive_finite(archive, transform->angle);
  transform->spin = stream_number(stream, transform->spin, -MAX_SPIN, MAX_SPIN);
  transform->scale = stream_number(stream, transform->scale, 0, G_MAXDOUBLE);
  body->max_health = stream_number(stream, body->max_health, G_MINDOUBLE * DBL_EPSILON, INFINITY);
  body->health = stream_number(stream, body->health, 0, body->max_health);
  body->first_tick = (int64_t)stream_up_to(stream, (uint64_t)body->first_tick,
                                           (uint64_t)world_tick(archive->world) + 1);
  body->lifetime = archive_tick(archive, body->lifetime);
  body->team = archive_name(archive, body->team);
  body->epoch = (uint32_t)stream_up_to(stream, body->epoch, UINT32_MAX);
}

/* All of it but its handle and its tags. */
static void archive_extra(Archive *archive, Extra *extra)
{
  extra->name = archive_name(archive, extra->name);
  extra->owner = archive_id(archive, extra->owner);
  extra->credit = archive_id(archive, extra->credit);
  extra->credit_name = archive_name(archive, extra->credit_name);
  extra->credit_team = archive_name(archive, extra->credit_team);
  extra->color = (CaromColor)stream_up_to(&archive->stream, extra->color, UINT32_MAX);
  extra->last_tick = archive_tick(archive, extra->last_tick);
}

/* False for the mark of a rule that is gone. */
static bool archive_tag(Archive *archive, Tag *tag)
{
  Stream *stream = &archive->stream;
  uint64_t rule = stream_up_to(stream, tag->rule, archive->rules.count);

  tag->rule = stream->is_reading ? renumber_rule(archive->world, rule) : tag->rule;
  tag->name = archive_some_name(archive, tag->name);
  tag->value = stream_number(stream, tag->value, -INFINITY, INFINITY);
  return (tag->rule || !rule) && !stream->error;
}

/* ---- Writing --------------------------------------------------------------------------------- */

/* Of the removed, only those that hold a name are remembered. */
static bool is_saved(const Store *store, Slot slot)
{
  return !(store->flags[slot] & IS_REMOVED) || store->body[slot].extra;
}

static void write_object(Archive *archive, Shapes *shapes, Slot slot)
{
  Stream *stream = &archive->stream;
  const Store *store = &archive->state->store;
  const Extra *extra = extra_of(archive->state, slot);
  const bool has_extra = !extra_is_blank(extra);
  const unsigned flags = store->flags[slot];
  Motion motion = store->motion[slot];
  Transform transform = store->transform[slot];
  Body body = store->body[slot];

  stream_count(stream,
               (flags & IS_GHOST ? SAVED_GHOST : 0) | (transform.is_mirrored ? SAVED_MIRRORED : 0) |
                   (flags & IS_PENDING ? SAVED_PENDING : 0) |
                   (flags & IS_REMOVED ? SAVED_REMOVED : 0) | (has_extra ? SAVED_EXTRA : 0));
  archive_type(archive, store->type[slot], true);
  archive_columns(archive, &motion, &transform, &body);
  stream_count(stream, transform.traits);
  write_shape(archive, shapes, slot);
  if (!has_extra)
    return;
  archive_extra(archive, (Extra *)memcpy(&(Extra){0}, extra, sizeof *extra));
  stream_length(stream, extra->tag_count);
  for (uint32_t i = 0; i < extra->tag_count; i++)
    archive_tag(archive, (Tag[]){extra->tags[i]});
}

static void write_objects(Archive *archive, Shapes *shapes)
{
  const Store *store = &archive->state->store;
  uint32_t count = 0;
  CaromId last = 0;

  shapes->numbers = g_new0(uint32_t, archive->world->model->shapes.count);
  array_resize(&archive->places, store->count);
  for (Slot slot = 0; slot < store->count; slot++)
    archive->places.items[slot] = is_saved(store, slot) ? count++ : NO_SLOT;
  stream_length(&archive->stream, count);
  for (Slot slot = 0; slot < store->count; slot++) {
    if (is_saved(store, slot)) {
      stream_count(&archive->stream, store->id[slot] - last - 1);
      write_object(archive, shapes, slot);
      last = store->id[slot];
    }
  }
  stream_count(&archive->stream, store->last_id - last);
}

/* ---- Reading --------------------------------------------------------------------------------- */

static void read_extra(Archive *archive, Slot slot)
{
  State *state = archive->state;
  Extra extra = {0};

  archive_extra(archive, &extra);
  if (slot != NO_SLOT) {
    stream_require(&archive->stream, !state_binding(state, extra.name).holder,
                   "two objects of one name");
    *extra_edit(state, slot) = extra;
    if (extra.name)
      state_bind(state, extra.name)->holder = state->store.id[slot];
  }
  for (size_t left = stream_length(&archive->stream, 0); left > 0; left--) {
    Tag tag = {0};

    if (archive_tag(archive, &tag) && slot != NO_SLOT)
      extra_add_tag(state, slot, tag);
  }
}

/* It has the next id. One that is dead, and whose type is gone, is left out. */
static Slot read_object(Archive *archive, Shapes *shapes)
{
  Stream *stream = &archive->stream;
  CaromWorld *world = archive->world;
  Store *store = &archive->state->store;
  const uint64_t flags = stream_up_to(stream, 0, SAVED_FLAGS);
  const CaromType type = archive_type(archive, 0, !(flags & SAVED_REMOVED));
  const Slot slot = store_append(store, type);
  Transform *transform = &store->transform[slot];

  archive_columns(archive, &store->motion[slot], transform, &store->body[slot]);
  transform->traits = renumber_traits(world, stream_count(stream, 0));
  transform->shape = read_shape(archive, shapes, type);
  transform->is_mirrored = !!(flags & SAVED_MIRRORED);
  if (flags & SAVED_EXTRA)
    read_extra(archive, type ? slot : NO_SLOT);
  if (!stream_require(stream, type || flags & SAVED_REMOVED, "an object of no type") || !type) {
    store->count--;
    return NO_SLOT;
  }

  object_reshape(world, slot);
  store->flags[slot] |= flags & SAVED_GHOST ? IS_GHOST : 0;
  if (flags & SAVED_REMOVED) {
    stream_require(stream, extra_of(archive->state, slot)->name, "a dead object with no name");
    store->flags[slot] |= IS_DOOMED | IS_DEAD | IS_REMOVED;
  } else {
    store->motion[slot].at = wrap_point(store->motion[slot].at, world->move.period);
  }
  if (!(flags & SAVED_PENDING))
    store->flags[slot] &= (uint8_t)~IS_PENDING;
  return slot;
}

static void read_objects(Archive *archive, Shapes *shapes)
{
  enum { LEAST_BYTES = 18 };
  Stream *stream = &archive->stream;
  CaromWorld *world = archive->world;
  Store *store = &archive->state->store;
  size_t count = stream_up_to(
      stream, 0, MIN((size_t)(stream->end - stream->at) / LEAST_BYTES, (1 << SLOT_BITS) - 1));
  uint64_t present = 0;

  if (!memory_take_objects(world, MIN(count, world->max_objects)))
    count = 0;
  store_reserve(store, (Slot)MIN(count, world->max_objects));
  array_reserve(&archive->places, count);
  while (archive->places.count < count && archive_is_sound(archive)) {
    store_reserve(store, 1);
    store->last_id +=
        stream_up_to(stream, 0, MAX_SAVED_COUNT - MIN(store->last_id, MAX_SAVED_COUNT));

    Slot slot = read_object(archive, shapes);

    array_push(&archive->places, slot);
    if (slot == NO_SLOT || store->flags[slot] & IS_REMOVED)
      continue;
    if (++present > world->max_objects)
      object_stop_at_limit(world);
    if (store->flags[slot] & IS_PENDING)
      continue;
    object_check_wrapping(world, slot, store->motion[slot].velocity);

    uint32_t words = world_type_rules(world, slot)->state_words;

    memory_take(world, words * sizeof(uint64_t));
    store->body[slot].state = arena_take(&archive->state->plugin_states, words);
  }
  store->last_id += stream_up_to(stream, 0, MAX_SAVED_COUNT);
  store_reindex(store, world->model->info.type_count);
  nearby_reset(&world->nearby);
}

void archive_objects(Archive *archive)
{
  Shapes shapes = {0};

  (archive->stream.is_reading ? read_objects : write_objects)(archive, &shapes);
  shapes_clear(&shapes);
}
