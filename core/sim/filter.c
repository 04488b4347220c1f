#include "sim/filter.h"

#include "state/extra.h"

static const ObjectField past_fields[] = {FIELD_SOURCE, FIELD_CREDIT, FIELD_AGENT};

typedef struct {
  const CaromWorld *world;
  RecallFunc recall;
  const void *data;
} Lookup;

Identity filter_identify(const CaromWorld *world, CaromId id)
{
  const State *state = &world->state;
  Slot slot = store_find(&state->store, id);
  CaromName name = slot == NO_SLOT ? 0 : extra_of(state, slot)->name;

  if (slot == NO_SLOT || (state->store.flags[slot] & IS_REMOVED && !name))
    return (Identity){0};
  return (Identity){id, state->store.type[slot], name};
}

static bool is_anyone(Who who)
{
  return !who.name && !who.among;
}

static bool is_meant(Who who, Identity identity)
{
  return who.name ? identity.name == who.name
                  : who.among && identity.type &&
                        selector_holds(who.among, identity.type, identity.name);
}

bool filter_allows_object(Who who, Identity identity)
{
  return is_anyone(who) || is_meant(who, identity);
}

bool filter_allows_deed(const EventFilter *filter, const CaromEvent *event)
{
  return filter->events == event->kind && (!filter->rule || filter->rule == event->rule) &&
         (!filter->by || filter->by == event->by) &&
         carom_allows(filter->kinds, event->hit_kind ? event->hit_kind : "") &&
         carom_allows(filter->causes, event->cause ? event->cause : "");
}

static bool is_party(const Lookup *lookup, Who who, CaromId id)
{
  if (is_anyone(who))
    return true;

  Identity identity = filter_identify(lookup->world, id);

  return is_meant(who, identity.id ? identity : lookup->recall(id, lookup->data));
}

bool filter_passes(const CaromWorld *world, const EventFilter *filter, const CaromEvent *event,
                   RecallFunc recall, const void *data)
{
  const Lookup *lookup = &(Lookup){world, recall, data};
  const Who *who = filter->objects;

  if (!filter_allows_deed(filter, event) ||
      !is_party(lookup, (Who){.among = filter->types}, event->id) ||
      !is_party(lookup, who[FIELD_ID], event->id) ||
      !is_party(lookup, who[FIELD_SOURCE], event->source) ||
      !is_party(lookup, who[FIELD_TARGET], event->target) ||
      !is_party(lookup, who[FIELD_CREDIT], event->credit) ||
      !is_party(lookup, who[FIELD_AGENT], event->agent))
    return false;

  /* Which of a pair has the lower id is nothing that a file's author should have to know. */
  return (is_party(lookup, who[FIELD_A], event->a) && is_party(lookup, who[FIELD_B], event->b)) ||
         (is_party(lookup, who[FIELD_A], event->b) && is_party(lookup, who[FIELD_B], event->a));
}

bool filter_looks_back(const EventFilter *filter)
{
  for (size_t i = 0; i < G_N_ELEMENTS(past_fields); i++)
    if (!is_anyone(filter->objects[past_fields[i]]))
      return true;
  return false;
}

/* ---- For endings ----------------------------------------------------------------------------- */

static Identity recall_departed(CaromId id, const void *data)
{
  const State *state = data;
  size_t place = place_by_id(&state->departed, id);

  return place < state->departed.count && state->departed.items[place].id == id
             ? state->departed.items[place]
             : (Identity){0};
}

void filter_tally(CaromWorld *world, const CaromEvent *event)
{
  State *state = &world->state;

  for (size_t i = 0; i < world->model->tallied.count; i++) {
    if (!filter_passes(world, world->model->tallied.items[i], event, recall_departed, state))
      continue;
    while (state->tallies.count <= i)
      array_push(&state->tallies, 0);
    state->tallies.items[i]++;
  }
}

static bool could_be_asked_about(const Model *model, Identity identity)
{
  for (size_t i = 0; i < model->tallied.count; i++)
    for (size_t k = 0; k < G_N_ELEMENTS(past_fields); k++)
      if (is_meant(model->tallied.items[i]->objects[past_fields[k]], identity))
        return true;
  return false;
}

void filter_note_death(CaromWorld *world, Slot slot)
{
  State *state = &world->state;
  Identity identity = filter_identify(world, state->store.id[slot]);
  size_t place = place_by_id(&state->departed, identity.id);

  if (could_be_asked_about(world->model, identity))
    array_insert(&state->departed, place, identity);
}
