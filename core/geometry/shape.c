#include "geometry/shape.h"

#include "base/random.h"
#include "base/sort.h"

CaromShape *shape_new(void)
{
  CaromShape *shape = g_new0(CaromShape, 1);

  shape->inner = -1;
  return shape;
}

void shape_free(CaromShape *shape)
{
  for (size_t i = 0; i < shape->parts.count; i++)
    g_free((Vec *)shape->parts.items[i].points);
  array_clear(&shape->parts);
  array_clear(&shape->pieces);
  array_clear(&shape->corners);
  g_free(shape);
}

static void add_piece(CaromShape *shape, const Vec *corners, size_t count, double radius)
{
  Piece piece = {(uint32_t)shape->corners.count, (uint32_t)count, radius};
  Box box = {corners[0], corners[0]};

  for (size_t i = 1; i < count; i++)
    box = box_join(box, (Box){corners[i], corners[i]});
  piece.centre = vec_scale(vec_add(box.low, box.high), 0.5);
  for (size_t i = 0; i < count; i++) {
    piece.reach = greater(piece.reach, vec_length(vec_sub(corners[i], piece.centre)) + radius);
    shape->outer = greater(shape->outer, vec_length(corners[i]) + radius);
  }
  array_append(&shape->corners, corners, count);
  array_push(&shape->pieces, piece);
  shape->round = shape->corners.count == 1 && vec_is_zero(corners[0]);
}

static void add_sharp_piece(const Vec *corners, size_t count, void *shape)
{
  add_piece(shape, corners, count, 0);
}

static void add_part(CaromShape *shape, const Vec *points, size_t count, double radius)
{
  CaromPart part = {g_memdup2(points, count * sizeof *points), (uint32_t)count, radius};

  array_push(&shape->parts, part);
  shape->hash = hash_word(hash_word(shape->hash, count), key_of_number(radius));
  for (size_t i = 0; i < count; i++)
    shape->hash =
        hash_word(hash_word(shape->hash, key_of_number(points[i].x)), key_of_number(points[i].y));
}

void shape_add_segment(CaromShape *shape, Vec from, Vec to, double radius)
{
  Vec ends[] = {from, to};
  size_t count = vec_equal(from, to) ? 1 : 2;
  double off_centre = vec_length(vec_from_segment((Vec){0, 0}, from, vec_sub(to, from)));

  add_part(shape, ends, count, radius);
  add_piece(shape, ends, count, radius);
  shape->inner = greater(shape->inner, radius - off_centre);
}

void shape_add_circle(CaromShape *shape, Vec offset, double radius)
{
  shape_add_segment(shape, offset, offset, radius);
}

void shape_add_capsule(CaromShape *shape, Vec offset, double length, double radius)
{
  Vec half = {length / 2, 0};

  shape_add_segment(shape, vec_sub(offset, half), vec_add(offset, half), radius);
}

void shape_add_box(CaromShape *shape, Vec offset, double width, double height)
{
  Vec half = {width / 2, height / 2};
  Vec corners[] = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};

  /* A box with no area is a segment or a point. */
  if (shape_add_polygon(shape, offset, corners, G_N_ELEMENTS(corners)) != OUTLINE_SOUND)
    shape_add_segment(shape, vec_sub(offset, half), vec_add(offset, half), 0);
}

OutlineFault shape_add_polygon(CaromShape *shape, Vec offset, const Vec *corners, size_t count)
{
  Outline outline = {0};

  for (size_t i = 0; i < count; i++)
    array_push(&outline, vec_add(corners[i], offset));

  OutlineFault fault = outline_tidy(&outline);

  if (fault == OUTLINE_SOUND) {
    add_part(shape, outline.items, outline.count, 0);
    outline_cut(&outline, add_sharp_piece, shape);
    shape->inner = greater(shape->inner, outline_clearance(&outline, (Vec){0, 0}));
  }
  array_clear(&outline);
  return fault;
}

const CaromPart *carom_shape_part(const CaromShape *shape, uint32_t part)
{
  return part < shape->parts.count ? &shape->parts.items[part] : NULL;
}

double carom_shape_radius(const CaromShape *shape)
{
  return shape->outer;
}
