#include "collide/search.h"

#include "state/select.h"

/* Up to this many objects are quicker to go through than to look up. */
enum { FEW = 32 };

/* An exact test costs about as much as a look at this many boxes. */
enum { TEST_COST = 4 };

/* A shape that a query looks with, and how it judges each object against that. */
typedef struct Probe {
  Pose pose;
  Vec at;
  double radius;
  double (*distance)(const struct Probe *probe, const Approach *approach); /* NEVER for no find */
  CaromName except_team;
} Probe;

static void try_object(const Nearby *nearby, const Probe *probe, Slot slot, Finds *finds)
{
  if (probe->except_team && nearby->store->body[slot].team == probe->except_team) {
    nearby->work->done[CAROM_WORK_CELLS_VISITED]++;
    return;
  }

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
  State *state = nearby->move->state;

  if (select_count(state, among) > FEW && search_can_reach(vec_sub(box.high, box.low))) {
    const Refs *near = nearby_find(nearby, among, box, 0);

    for (size_t i = 0; i < near->count; i++)
      try_object(nearby, probe, near->items[i], finds);
    return;
  }

  Slots slots = {0};

  select_all(state, among, &slots);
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

  select_all(nearby->move->state, among, &slots);
  nearby->work->done[CAROM_WORK_CELLS_VISITED] += slots.count;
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

/* ---- The nearest ----------------------------------------------------------------------------- */

typedef struct {
  TreeSearch search;
  const Nearby *nearby;
  const NearestQuery *query;
  Probe probe;
  Finds *finds;
} NearestSearch;

static void keep_nearest(Finds *finds, uint64_t most)
{
  search_sort_by_distance(finds);
  finds->count = MIN(finds->count, most);
}

static void visit_nearby(TreeSearch *search, Slot slot)
{
  NearestSearch *self = (NearestSearch *)search;
  const Store *store = self->nearby->store;
  const CaromSelector *among = self->query->among;
  const uint64_t most = self->query->most, before = self->finds->count;

  if (store->flags[slot] & IS_AWAY || (among && !selector_has(among, store->type[slot])))
    return;
  try_object(self->nearby, &self->probe, slot, self->finds);

  /* Sorting only now and then keeps a long answer from costing its length squared. */
  if (self->finds->count == before || (before + 1 != most && before < most + most / 2))
    return;
  keep_nearest(self->finds, most);

  const CaromFind last = self->finds->items[most - 1];

  search->reach = self->probe.radius = last.distance;
  if (last.distance == 0)
    search->last_ref = store_find(store, last.id);
}

static void search_tree(Nearby *nearby, const Tree *tree, const NearestQuery *query, Probe probe,
                        Finds *finds)
{
  NearestSearch self = {
      {query->to, nearby->move->period, query->except_team, visit_nearby, query->range, NO_SLOT},
      nearby,
      query,
      probe,
      finds};

  nearby->work->done[CAROM_WORK_CELLS_VISITED] += tree_search(tree, &self.search);

  /* A tree holds whole types. */
  SELECT_FOREACH_NAMED (slot, nearby->move->state, query->among)
    try_object(nearby, &self.probe, slot, finds);
}

static void search_within(Nearby *nearby, const NearestQuery *query, Probe probe, double radius,
                          Finds *finds)
{
  probe.radius = radius;
  try_near(nearby, query->among, &probe, box_grow((Box){probe.at, probe.at}, radius), finds);
}

static uint64_t cost_so_far(const Work *work)
{
  return work->done[CAROM_WORK_CELLS_VISITED] + TEST_COST * work->done[CAROM_WORK_PAIRS_TESTED];
}

/* In ever wider circles, until that has cost enough to pay for a tree. */
static void search_among_many(Nearby *nearby, const NearestQuery *query, Probe probe, size_t count,
                              Finds *finds)
{
  SelectorTree *entry = trees_entry(&nearby->trees, query->among);
  double radius = 1;
  bool done = false;

  while (!done) {
    const bool has_tree = trees_prepare(&nearby->trees, entry, count);
    const uint64_t before = cost_so_far(nearby->work);

    finds->count = 0;
    if (has_tree)
      search_tree(nearby, &entry->tree, query, probe, finds);
    else
      search_within(nearby, query, probe, lesser(radius, query->range), finds);
    entry->spent += cost_so_far(nearby->work) - before + TEST_COST;
    done = has_tree || finds->count >= query->most || radius >= query->range;
    radius *= 4;
  }
}

void search_nearest(Nearby *nearby, const NearestQuery *query, Finds *finds)
{
  const Probe probe = {pose_of_point(), query->to, query->range, gap_in_radius, query->except_team};
  const size_t count = select_count(nearby->move->state, query->among);

  if (query->range < 0 || query->most == 0)
    return;
  if (count > FEW && query->most < count)
    search_among_many(nearby, query, probe, count, finds);
  else
    search_within(nearby, query, probe, query->range, finds);
  keep_nearest(finds, query->most);
}
