#include "collide/cast.h"

#include "base/sort.h"
#include "geometry/surface.h"
#include "space/wrap.h"

/* Hits this near each other along the way are at one distance. */
#define TIE 1e-9

typedef struct {
  Nearby *nearby;
  const CaromSelector *among;
  Pose pose;
  Box extent;
  Vec from, travel;
  Slot except;
  uint32_t skip;

  size_t steps;
  Slots tried; /* in the step before */
  Surfaces surfaces;
  CaromCast best;
  bool best_is_corner;
} Cast;

static Cast cast_begin(Nearby *nearby, const CaromSelector *among, Pose pose, Vec from, Vec to)
{
  Cast cast = {
      nearby, among, pose, pose_box(&pose), from, vec_sub(to, from), NO_SLOT, .best = cast_miss()};
  Vec period = nearby->move->period, size = vec_sub(cast.extent.high, cast.extent.low);
  double longest = MAX_WRAPS * lesser(period.x, period.y), length = vec_length(cast.travel);
  double steps = length / greater(nearby_grain(nearby, among), greater(size.x, size.y));

  if (longest > 0 && length > longest)
    cast.travel = vec_scale(cast.travel, longest / length);

  /* With more steps than objects, one look at them all is quicker. */
  cast.steps = steps < (double)store_count(nearby->store, among) ? (size_t)steps + 1 : 1;
  return cast;
}

static const Refs *find_in_step(const Cast *cast, size_t step)
{
  Vec start = vec_along(cast->from, cast->travel, (double)step / (double)cast->steps);
  Vec end = vec_along(cast->from, cast->travel, (double)(step + 1) / (double)cast->steps);

  return nearby_find(cast->nearby, cast->among, box_sum(box_between(start, end), cast->extent),
                     cast->skip & CAROM_SKIP_GHOSTS ? IS_GHOST : 0);
}

/* By the object's box, and how far that reaches across the line. */
static bool may_meet(const Cast *cast, Slot slot)
{
  const Move *move = cast->nearby->move;
  Box box = box_sum(store_reach(cast->nearby->store, slot),
                    box_between(vec_scale(cast->extent.low, -1), vec_scale(cast->extent.high, -1)));
  Vec half = vec_scale(vec_sub(box.high, box.low), 0.5), way = cast->travel;
  Vec centre = vec_sub(vec_add(move_position(move, slot), vec_add(box.low, half)), cast->from);
  double margin = SLACK + (fabs(centre.x) + fabs(centre.y)) * 0x1p-40;

  return move->period.x > 0 || fabs(vec_cross(centre, way)) <= (half.x + margin) * fabs(way.y) +
                                                                   (half.y + margin) * fabs(way.x);
}

/* ---- All that a ray meets -------------------------------------------------------------------- */

void cast_through(Nearby *nearby, const CaromSelector *among, Vec from, Vec to, Finds *finds)
{
  Cast cast = cast_begin(nearby, among, pose_of_point(), from, to);
  const Move *move = nearby->move;
  Slots *near = &cast.tried;

  for (size_t step = 0; step < cast.steps; step++) {
    const Refs *found = find_in_step(&cast, step);

    for (size_t i = 0; i < found->count; i++)
      if (may_meet(&cast, found->items[i]))
        array_push(near, found->items[i]);
  }
  sort_numbers(near->items, near->count);
  for (size_t i = 0; i < near->count; i++) {
    Slot slot = near->items[i];

    if (i > 0 && slot == near->items[i - 1])
      continue;

    Approach approach = {move_pose(move, slot), cast.pose, vec_sub(from, move_position(move, slot)),
                         cast.travel, move->period};
    double time = approach_meet(&approach, 0).time;

    nearby->work->done[CAROM_WORK_PAIRS_TESTED]++;
    if (time != NEVER)
      array_push(finds, (CaromFind){nearby->store->id[slot], time * vec_length(cast.travel)});
  }
  array_clear(near);
  search_sort_by_distance(finds);
}

/* ---- The first that it meets ----------------------------------------------------------------- */

/* Of the surfaces at the start of an approach, a face before a corner, and then the one that it
 * runs into fastest. With `opposing`, only those that it would go into. NULL if there is none. */
static const CaromSurface *choose_surface(Cast *cast, const Approach *approach, bool opposing)
{
  const CaromSurface *best = NULL;
  double least = INFINITY;

  cast->surfaces.count = 0;
  surfaces_find(approach, opposing ? 0 : SLACK, &cast->surfaces);
  for (size_t i = 0; i < cast->surfaces.count; i++) {
    const CaromSurface *surface = &cast->surfaces.items[i];
    double parting = vec_dot(surface_normal(surface, cast->travel), cast->travel);

    if (opposing && !surface_opposes(surface, cast->travel))
      continue;
    if (!best ||
        (surface_is_corner(best) == surface_is_corner(surface) ? parting < least
                                                               : surface_is_corner(best))) {
      best = surface;
      least = parting;
    }
  }
  return best;
}

static double time_of_hit(Cast *cast, const Approach *approach)
{
  if (!(cast->skip & CAROM_SKIP_GRAZES))
    return approach_meet(approach, 0).time;
  return choose_surface(cast, approach, true) ? 0 : surfaces_impact(approach);
}

static void try_object(Cast *cast, Slot slot)
{
  const Move *move = cast->nearby->move;
  Approach approach = {cast->pose, move_pose(move, slot),
                       vec_sub(move_position(move, slot), cast->from), vec_scale(cast->travel, -1),
                       move->period};
  double time = time_of_hit(cast, &approach),
         later = (time - cast->best.fraction) * vec_length(cast->travel);
  CaromId id = cast->nearby->store->id[slot];

  cast->nearby->work->done[CAROM_WORK_PAIRS_TESTED]++;
  if (time == NEVER || later > TIE)
    return;
  approach.offset = vec_along(approach.offset, approach.travel, time);

  CaromTouch touch = approach_touch(&approach, 0);
  const CaromSurface *surface = choose_surface(cast, &approach, false);
  bool is_corner = surface && surface_is_corner(surface);

  if (cast->best.id && later >= -TIE &&
      (is_corner == cast->best_is_corner ? id > cast->best.id : is_corner))
    return;
  cast->best = (CaromCast){
      id, time,
      wrap_point(vec_add(touch.point, vec_along(cast->from, cast->travel, time)), move->period),
      surface ? surface_normal(surface, cast->travel) : vec_scale(touch.normal, -1)};
  cast->best_is_corner = is_corner;
}

static CaromCast cast_to_first(Cast *cast)
{
  for (size_t step = 0;
       step < cast->steps && cast->best.fraction * (double)cast->steps >= (double)step; step++) {
    const Refs *found = find_in_step(cast, step);

    for (size_t i = 0, k = 0; i < found->count; i++) {
      Slot slot = found->items[i];

      while (k < cast->tried.count && cast->tried.items[k] < slot)
        k++;
      if ((k == cast->tried.count || cast->tried.items[k] != slot) && slot != cast->except &&
          may_meet(cast, slot))
        try_object(cast, slot);
    }
    array_assign(&cast->tried, found);
  }
  array_clear(&cast->tried);
  array_clear(&cast->surfaces);
  return cast->best;
}

CaromCast cast_ray(Nearby *nearby, const CaromSelector *among, Slot except, Vec from, Vec to,
                   uint32_t skip)
{
  Cast cast = cast_begin(nearby, among, pose_of_point(), from, to);

  cast.except = except;
  cast.skip = skip;
  return cast_to_first(&cast);
}

CaromCast cast_shape(Nearby *nearby, const CaromSelector *among, Slot slot, Vec from, Vec to,
                     uint32_t skip)
{
  Cast cast = cast_begin(nearby, among, move_pose(nearby->move, slot), from, to);

  cast.except = slot;
  cast.skip = skip;
  return cast_to_first(&cast);
}
