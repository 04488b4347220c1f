/* The embedder's queries. */
#include <carom/query.h>

#include "api/selector.h"
#include "collide/cast.h"
#include "sim/parts.h"
#include "sim/world.h"
#include "state/select.h"

/* A query's selector; or NULL, having refused the query. */
static const CaromSelector *selector_of(CaromWorld *world, const char *among)
{
  g_autoptr(GError) error = NULL;
  const CaromSelector *selector = selector_named(world, among, &error);

  if (!selector)
    world_refuse(world, "%s", error->message);
  return selector;
}

/* Whether a query about these points, and this distance, can find anything. */
static bool is_sound(CaromWorld *world, const char *among, Vec first, Vec second, double distance)
{
  if (!search_can_reach(first) || !search_can_reach(second) || isnan(distance))
    return world_refuse(world, "a query was given NaN, or a point past the limit of 1e12");
  return selector_of(world, among) != NULL;
}

gboolean carom_world_check_selector(const CaromWorld *world, const char *among, GError **error)
{
  return selector_named((CaromWorld *)world, among, error) != NULL;
}

void carom_world_clear_error(CaromWorld *world)
{
  if (!world->stopped)
    g_clear_error(&world->error);
}

static GArray *hand_over(Finds *finds)
{
  GArray *array = g_array_new(FALSE, FALSE, sizeof(CaromFind));

  g_array_append_vals(array, finds->items, (guint)finds->count);
  array_clear(finds);
  return array;
}

uint64_t carom_world_count(const CaromWorld *world, const char *among)
{
  /* No world is really const, and its error is no part of its state. */
  const CaromSelector *selector = selector_of((CaromWorld *)world, among);

  return selector ? select_count(&world->state, selector) : 0;
}

GArray *carom_world_all(CaromWorld *world, const char *among)
{
  Finds finds = {0};

  if (selector_of(world, among))
    search_all(&world->nearby, selector_of(world, among), &finds);
  return hand_over(&finds);
}

GArray *carom_world_parts(const CaromWorld *world, CaromId id)
{
  Finds finds = {0};

  parts_list(&world->state, store_find_present(&world->state.store, id), &finds);
  return hand_over(&finds);
}

GArray *carom_world_in_circle(CaromWorld *world, const char *among, CaromVec centre, double radius)
{
  Finds finds = {0};

  if (is_sound(world, among, centre, centre, radius))
    search_circle(&world->nearby, selector_of(world, among), centre, radius, &finds);
  return hand_over(&finds);
}

GArray *carom_world_in_box(CaromWorld *world, const char *among, CaromVec low, CaromVec high)
{
  Finds finds = {0};

  if (is_sound(world, among, low, high, 0))
    search_box(&world->nearby, selector_of(world, among), low, high, &finds);
  return hand_over(&finds);
}

GArray *carom_world_ray(CaromWorld *world, const char *among, CaromVec from, CaromVec to)
{
  Finds finds = {0};

  if (is_sound(world, among, from, to, 0))
    cast_through(&world->nearby, selector_of(world, among), from, to, &finds);
  return hand_over(&finds);
}

GArray *carom_world_nearest(CaromWorld *world, const char *among, CaromVec to, double range,
                            size_t most)
{
  Finds finds = {0};

  if (is_sound(world, among, to, to, range))
    search_nearest(&world->nearby, &(NearestQuery){selector_of(world, among), to, range, most},
                   &finds);
  return hand_over(&finds);
}

CaromCast carom_world_cast_ray(CaromWorld *world, const char *among, CaromId except, CaromVec from,
                               CaromVec to, uint32_t skip)
{
  if (!is_sound(world, among, from, to, 0))
    return cast_miss();
  return cast_ray(&world->nearby, selector_of(world, among),
                  store_find(&world->state.store, except), from, to, skip);
}

CaromCast carom_world_cast_shape(CaromWorld *world, const char *among, CaromId id, CaromVec from,
                                 CaromVec to, uint32_t skip)
{
  Slot slot = store_find_present(&world->state.store, id);

  if (!is_sound(world, among, from, to, 0) || slot == NO_SLOT)
    return cast_miss();
  return cast_shape(&world->nearby, selector_of(world, among), slot, from, to, skip);
}

GArray *carom_world_contacts(const CaromWorld *world)
{
  const State *state = &world->state;
  GArray *contacts = g_array_new(FALSE, FALSE, sizeof(CaromContact));

  for (size_t i = 0; i < state->contacts.count; i++) {
    const Contact *contact = &state->contacts.items[i];
    CaromContact shown = {state->store.id[contact->a], state->store.id[contact->b],
                          world->rule_set->ranges.items[contact->range]};

    if (contact->flags & HAS_BEGUN)
      g_array_append_val(contacts, shown);
  }
  return contacts;
}

gboolean carom_world_measure(const CaromWorld *world, CaromId first, CaromId second,
                             CaromTouch *touch)
{
  Slot a = store_find_present(&world->state.store, first);
  Slot b = store_find_present(&world->state.store, second);
  bool present = a != NO_SLOT && b != NO_SLOT;

  *touch = present ? move_touch(&world->move, a, b, world->move.time, 0) : (CaromTouch){0};
  return present;
}

void carom_world_watch_pair(CaromWorld *world, CaromId first, CaromId second,
                            CaromApproachFunc func, void *data)
{
  world->watch = (PairWatch){first, second, first == second ? NULL : func, data};
}
