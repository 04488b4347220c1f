#include "sim/encounters.h"

#include <stdlib.h>

static int by_pair(const void *first, const void *second)
{
  const Encounter *one = first, *other = second;

  if (one->a != other->a)
    return one->a < other->a ? -1 : 1;
  return (one->b > other->b) - (one->b < other->b);
}

static Encounter encounter_of(const CaromWorld *world, Slot a, Slot b)
{
  const State *state = &world->state;
  const Encounters *known = &state->encounters;
  Encounter fresh = {state->store.id[a], state->store.id[b], world_tick(world)};
  const Encounter *found =
      known->count > 0 ? bsearch(&fresh, known->items, known->count, sizeof fresh, by_pair) : NULL;

  return found ? *found : fresh;
}

int64_t encounter_since(const CaromWorld *world, Slot a, Slot b)
{
  return encounter_of(world, a, b).since;
}

void encounter_note(CaromWorld *world, Slot a, Slot b)
{
  array_push(&world->met, encounter_of(world, a, b));
}

void encounters_turn_over(CaromWorld *world)
{
  Encounters *met = &world->met, *kept = &world->state.encounters;

  if (met->count > 1)
    qsort(met->items, met->count, sizeof(Encounter), by_pair);
  kept->count = 0;
  for (size_t i = 0; i < met->count; i++)
    if (i == 0 || by_pair(&met->items[i - 1], &met->items[i]) != 0)
      array_push(kept, met->items[i]);
  met->count = 0;
}
