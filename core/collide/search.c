#include "collide/search.h"

/* Up to this many objects are quicker to go through than to look up. */
enum { FEW = 32 };

/* A shape that a query looks with, and how it judges each object against that. */
typedef struct Probe {
  Pose pose;
  Vec at;
  double radius;
  double (*distance)(const struct Probe *probe, const Approach *approach); /* NEVER for no find */
} Probe;

static void try_object(const Nearby *nearby, const Probe *probe, Slot slot, Finds *finds)
{
  Approach approach = {move_pose(nearby->move, slot),
                       probe->pose,
                       vec_sub(probe->at, move_position(nearby->move, slot)),
                       {0, 0},
                       nearby->move->period};
  double distance = probe->distance(probe, &approach);

  nearby->work->done[CAROM_WORK_PAIRS_TESTED]++;
  if (distance != NEVER)
    array_push(finds, (CaromFind){nearby->move->state->store.id[slot], distance});
}

/* Tries each object that may reach into `box`, in id order. */
static void try_near(Nearby *nearby, const CaromSelector *among, const Probe *probe, Box box,
                     Finds *finds)
{
  Store *store = &nearby->move->state->store;

  if (store_count(store, among) > FEW && search_can_reach(vec_sub(box.high, box.low))) {
    const Refs *near = nearby_find(nearby, among, box, 0);

    for (size_t i = 0; i < near->count; i++)
      try_object(nearby, probe, near->items[i], finds);
    return;
  }

  Slots slots = {0};

  store_select(store, among, &slots);
  for (size_t i = 0; i < slots.count; i++)
    try_object(nearby, probe, slots.items[i], finds);
  array_clear(&slots);
}

static int by_distance(const void *first, const void *second)
{
  const CaromFind *a = first, *b = second;

  if (a->distance != b->distance)
    return a->distance < b->distance ? -1 : 1;
  return (a->id > b->id) - (a->id < b->id);
}

void search_sort_by_distance(Finds *finds)
{
  if (finds->count > 1)
    qsort(finds->items, finds->count, sizeof(CaromFind), by_distance);
}

void search_all(Nearby *nearby, const CaromSelector *among, Finds *finds)
{
  Slots slots = {0};

  store_select(&nearby->move->state->store, among, &slots);
  for (size_t i = 0; i < slots.count; i++)
    array_push(finds, (CaromFind){nearby->move->state->store.id[slots.items[i]]});
  array_clear(&slots);
}

static double gap_in_radius(const Probe *probe, const Approach *approach)
{
  double gap = greater(approach_gap(approach), 0);

  return gap <= probe->radius ? gap : NEVER;
}

void search_circle(Nearby *nearby, const CaromSelector *among, Vec centre, double radius,
                   Finds *finds)
{
  Probe probe = {pose_of_point(), centre, radius, gap_in_radius};

  if (radius >= 0)
    try_near(nearby, among, &probe, box_grow((Box){centre, centre}, radius), finds);
}

/* Looks in ever wider circles, so that the cost follows the answer and not the world. */
void search_nearest(Nearby *nearby, const CaromSelector *among, Vec to, double range, uint64_t most,
                    Finds *finds)
{
  size_t count = store_count(&nearby->move->state->store, among);
  double radius = count > FEW && most < count ? lesser(1, range) : range;

  search_circle(nearby, among, to, radius, finds);
  while (finds->count < most && radius < range) {
    radius = lesser(radius * 4, range);
    finds->count = 0;
    search_circle(nearby, among, to, radius, finds);
  }
  search_sort_by_distance(finds);
  finds->count = MIN(finds->count, most);
}

static double touching(const Probe *probe G_GNUC_UNUSED, const Approach *approach)
{
  return approach_meet(approach, 0).time == NEVER ? NEVER : 0;
}

void search_box(Nearby *nearby, const CaromSelector *among, Vec low, Vec high, Finds *finds)
{
  Box box = box_between(low, high);
  Vec size = vec_sub(box.high, box.low);
  CaromShape *shape = shape_new();

  if (nearby->move->period.x > 0)
    size = vec_min(size, nearby->move->period);
  shape_add_box(shape, (Vec){0, 0}, size.x, size.y);
  try_near(nearby, among,
           &(Probe){pose_make(shape, 0, 1), vec_along(box.low, size, 0.5), .distance = touching},
           box, finds);
  carom_shape_unref(shape);
}
