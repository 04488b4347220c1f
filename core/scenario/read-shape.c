#include "scenario/reader.h"

#define FORMS "circle", "box", "capsule", "polygon"

enum { CIRCLE, BOX, CAPSULE, POLYGON };

static void read_polygon(Value value, Vec offset, CaromShape *shape)
{
  if (value.node->kind != NODE_LIST) {
    value_refuse(value, "a list of corners, [[x, y], ...]");
    return;
  }

  g_autofree Vec *corners = g_new(Vec, value.node->count + 1);
  size_t count = 0;

  for (size_t i = 0; i < value.node->count; i++) {
    if (!value_point(value_item(value, i), "a list of corners, each [x, y]", RANGE_POSITION,
                     &corners[count]))
      return;
    if (count == 0 || !vec_equal(corners[count], corners[count - 1]))
      count++;
  }
  if (count > 1 && vec_equal(corners[0], corners[count - 1]))
    count--;
  if (count > MAX_CORNERS) {
    value_error(value, "this polygon has %zu corners, past the limit of %d", count, MAX_CORNERS);
    return;
  }

  OutlineFault fault = shape_add_polygon(shape, offset, corners, count);

  if (fault == OUTLINE_TOO_FEW)
    value_error(value, "a polygon needs at least three different corners");
  else if (fault == OUTLINE_CROSSES)
    value_error(value,
                "this outline crosses or touches itself; list its corners in order round it");
}

static void read_part(Value part, CaromShape *shape)
{
  Vec offset = {0, 0}, size = {0, 0};

  if (!value_has_keys(part, "a map such as {circle: 5}, or a list of them", WORDS(FORMS, "offset")))
    return;
  value_point(value_get(part, "offset"), "[x, y]", RANGE_POSITION, &offset);
  switch (value_one_of(part, WORDS(FORMS), "a part of a shape")) {
  case CIRCLE:
    if (value_number(value_get(part, "circle"), RANGE_SIZE, &size.x))
      shape_add_circle(shape, offset, size.x);
    break;
  case BOX:
    if (value_point(value_get(part, "box"), "[width, height]", RANGE_SIZE, &size))
      shape_add_box(shape, offset, size.x, size.y);
    break;
  case CAPSULE:
    if (value_point(value_get(part, "capsule"), "[length, radius]", RANGE_SIZE, &size))
      shape_add_capsule(shape, offset, size.x, size.y);
    break;
  case POLYGON:
    read_polygon(value_get(part, "polygon"), offset, shape);
    break;
  default:
    break;
  }
}

static bool read_parts(Value value, CaromShape *shape)
{
  size_t count = value_item_count(value), errors = value.report->errors;

  if (count == 0)
    return value_error(value, "'shape' is empty; write one such as {circle: 5}");
  if (count > MAX_PARTS)
    return value_error(value, "this shape has %zu parts, past the limit of %d", count, MAX_PARTS);
  for (size_t i = 0; i < count; i++)
    read_part(value_item(value, i), shape);
  return value.report->errors == errors;
}

bool read_shape(Reader *reader, Value value, uint32_t *index)
{
  if (!value.node)
    return false;

  uint32_t known = GPOINTER_TO_UINT(g_hash_table_lookup(reader->shapes, value.node));

  if (known) {
    *index = known - 1;
    return true;
  }

  CaromShape *shape = shape_new();

  if (!read_parts(value, shape)) {
    carom_shape_unref(shape);
    return false;
  }
  *index = model_add_shape(reader->model, shape);
  if (value.node->shared)
    g_hash_table_insert(reader->shapes, value.node, GUINT_TO_POINTER(*index + 1));
  return true;
}
