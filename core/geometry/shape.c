#include "geometry/shape.h"

#include "base/random.h"
#include "base/sort.h"

const CaromShape *shape_of_point(void)
{
  static const Piece piece = {.count = 1};
  static const Vec corner = {0, 0};
  static const CaromShape point = {
      .pieces = {(Piece *)&piece, 1}, .corners = {(Vec *)&corner, 1}, .round = true};

  return &point;
}

CaromShape *shape_new(void)
{
  CaromShape *shape = g_new0(CaromShape, 1);

  atomic_init(&shape->references, 1);
  shape->inner = -1;
  return shape;
}

size_t shape_size(const CaromShape *shape)
{
  /* Each part has its own copy of its points. */
  return shape ? sizeof *shape + shape->parts.room * sizeof(CaromPart) +
                     shape->pieces.room * sizeof(Piece) +
                     (shape->corners.room + shape->corners.count) * sizeof(Vec)
               : 0;
}

const CaromShape *carom_shape_ref(const CaromShape *shape)
{
  if (shape)
    atomic_fetch_add(&((CaromShape *)shape)->references, 1);
  return shape;
}

void carom_shape_unref(const CaromShape *shape)
{
  CaromShape *own = (CaromShape *)shape;

  if (!own || atomic_fetch_sub(&own->references, 1) > 1)
    return;
  for (size_t i = 0; i < own->parts.count; i++)
    g_free((Vec *)own->parts.items[i].points);
  carom_shape_unref(atomic_load(&own->mirrored));
  array_clear(&own->parts);
  array_clear(&own->pieces);
  array_clear(&own->runs);
  array_clear(&own->corners);
  g_free(own);
}

static bool has_level_sides(const Vec *corners, size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (corners[i].x != corners[(i + 1) % count].x && corners[i].y != corners[(i + 1) % count].y)
      return false;
  return true;
}

static PieceRun run_of(const Piece *pieces, size_t length)
{
  Box box = {pieces->centre, pieces->centre};

  for (size_t i = 0; i < length; i++)
    box = box_join(box, box_grow((Box){pieces[i].centre, pieces[i].centre}, pieces[i].reach));

  PieceRun run = {vec_scale(vec_add(box.low, box.high), 0.5)};

  for (size_t i = 0; i < length; i++)
    run.reach =
        greater(run.reach, vec_length(vec_sub(pieces[i].centre, run.centre)) + pieces[i].reach);
  return run;
}

/* Those that end with the last piece. */
static void add_runs(CaromShape *shape)
{
  const size_t end = shape->pieces.count;

  if (end % SHORTEST_RUN != 0)
    return;
  array_resize(&shape->runs, run_number(end - SHORTEST_RUN, SHORTEST_RUN) + 1);
  for (size_t length = SHORTEST_RUN; end % length == 0; length *= 2)
    shape->runs.items[run_number(end - length, length)] =
        run_of(shape->pieces.items + end - length, length);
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
  add_runs(shape);
  shape->is_box = shape->pieces.count == 1 && count == 4 && has_level_sides(corners, count);
  shape->box = box;
  shape->sketch = shape->pieces.count == 1 ? sketch_make(corners, count, radius) : (Sketch){0};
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

/* One point or more, in the opposite order, which keeps the winding. */
static void flip(const Vec *points, size_t count, Outline *flipped)
{
  flipped->count = 0;
  do {
    count--;
    array_push(flipped, (Vec){0 - points[count].x, points[count].y});
  } while (count > 0);
}

static CaromShape *make_mirrored(const CaromShape *shape)
{
  CaromShape *mirrored = shape_new();
  Outline flipped = {0};

  for (size_t i = 0; i < shape->parts.count; i++) {
    flip(shape->parts.items[i].points, shape->parts.items[i].count, &flipped);
    add_part(mirrored, flipped.items, flipped.count, shape->parts.items[i].radius);
  }
  for (size_t i = 0; i < shape->pieces.count; i++) {
    flip(shape->corners.items + shape->pieces.items[i].first, shape->pieces.items[i].count,
         &flipped);
    add_piece(mirrored, flipped.items, flipped.count, shape->pieces.items[i].radius);
  }
  mirrored->inner = shape->inner;
  array_clear(&flipped);
  return mirrored;
}

const CaromShape *shape_mirrored(const CaromShape *shape)
{
  _Atomic(CaromShape *) *place = &((CaromShape *)shape)->mirrored;
  CaromShape *mirrored = atomic_load(place), *none = NULL;

  if (mirrored)
    return mirrored;
  mirrored = make_mirrored(shape);
  if (!atomic_compare_exchange_strong(place, &none, mirrored))
    carom_shape_unref(mirrored);
  return atomic_load(place);
}

static const char *add_unchecked(CaromShape *shape, const CaromPart *part)
{
  if (!part->points || part->count == 0 || part->count > MAX_CORNERS)
    return "a part has from 1 to 1,024 points";
  for (uint32_t i = 0; i < part->count; i++)
    if (!vec_is_in_range(part->points[i]))
      return "a point is NaN, or past the limit of 1e12";
  if (!(part->radius >= 0 && is_in_range(part->radius)))
    return "a radius must be from 0 to 1e12";
  if (part->count <= 2) {
    shape_add_segment(shape, part->points[0], part->points[part->count - 1], part->radius);
    return NULL;
  }
  if (part->radius > 0)
    return "a polygon can have no radius";
  return shape_add_polygon(shape, (Vec){0, 0}, part->points, part->count) == OUTLINE_SOUND
             ? NULL
             : "a polygon has no area, or crosses itself";
}

CaromShape *shape_of_parts(const CaromPart *parts, uint32_t count, const char **complaint)
{
  CaromShape *shape = shape_new();

  *complaint =
      parts && count <= MAX_PARTS ? NULL : "a shape has at most 256 parts, and they are not NULL";
  for (uint32_t i = 0; i < count && !*complaint; i++)
    *complaint = add_unchecked(shape, &parts[i]);
  if (*complaint)
    g_clear_pointer(&shape, carom_shape_unref);
  return shape;
}

const CaromPart *carom_shape_part(const CaromShape *shape, uint32_t part)
{
  return part < shape->parts.count ? &shape->parts.items[part] : NULL;
}

double carom_shape_radius(const CaromShape *shape)
{
  return shape->outer;
}
