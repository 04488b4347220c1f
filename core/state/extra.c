#include "state/extra.h"

static uint32_t extra_words(uint32_t tag_room)
{
  return words_for(sizeof(Extra) + tag_room * sizeof(Tag));
}

const Extra *extra_of(const State *state, Slot slot)
{
  static const Extra none;
  uint32_t extra = state->store.body[slot].extra;

  return extra ? arena_at(&state->extras, extra) : &none;
}

Extra *extra_edit(State *state, Slot slot)
{
  uint32_t *extra = &store_edit_body(&state->store, slot)->extra;

  if (!*extra)
    *extra = arena_take(&state->extras, extra_words(0));
  return arena_at(&state->extras, *extra);
}

void extra_release(State *state, Slot slot)
{
  const Extra *extra = extra_of(state, slot);

  if (extra->name) {
    extra_edit(state, slot)->last_tick = state->progress.tick;
    return;
  }
  own_shapes_replace(&state->shapes, &state->store.transform[slot].shape,
                     state_type(state, slot)->traits.shape);
  arena_give(&state->extras, state->store.body[slot].extra, extra_words(extra->tag_room));
  store_edit_body(&state->store, slot)->extra = 0;
}

/* ---- Names and owners ------------------------------------------------------------------------ */

void extra_set_name(State *state, Slot slot, CaromName name)
{
  Slot holder = state_holder(state, name);
  CaromName former = extra_of(state, slot)->name;

  if (name == former)
    return;
  if (former)
    state_bind(state, former)->holder = 0;
  if (holder != NO_SLOT) {
    extra_edit(state, holder)->name = 0;
    if (state->store.flags[holder] & IS_REMOVED)
      extra_release(state, holder);
  }
  if (name)
    state_bind(state, name)->holder = state->store.id[slot];
  extra_edit(state, slot)->name = name;
}

CaromOrigin extra_origin(const State *state, Slot source)
{
  if (source == NO_SLOT)
    return (CaromOrigin){0};

  const Extra *extra = extra_of(state, source);
  CaromId id = state->store.id[source];
  CaromName team = state->store.body[source].team;

  return (CaromOrigin){.source = id,
                       .credit = extra->credit ? extra->credit : id,
                       .type = state->store.type[source],
                       .team = team ? team : extra->credit_team,
                       .credit_name = extra->credit ? extra->credit_name : extra->name};
}

static void set_owner(State *state, Slot slot, CaromId owner, CaromOrigin credit)
{
  if (!owner && !extra_of(state, slot)->owner)
    return;

  Extra *extra = extra_edit(state, slot);

  extra->owner = owner;
  extra->credit = credit.credit;
  extra->credit_name = credit.credit_name;
  extra->credit_team = credit.team;
}

void extra_set_owner(State *state, Slot slot, CaromId owner, Slot owner_slot)
{
  set_owner(state, slot, owner,
            owner_slot == NO_SLOT ? (CaromOrigin){.credit = owner}
                                  : extra_origin(state, owner_slot));
}

void extra_share_owner(State *state, Slot slot, Slot sibling)
{
  const Extra *from = extra_of(state, sibling);

  set_owner(state, slot, from->owner,
            (CaromOrigin){.credit = from->credit,
                          .credit_name = from->credit_name,
                          .team = from->credit_team});
}

/* ---- Props and marks ------------------------------------------------------------------------- */

static const Tag *find_tag(const Extra *extra, CaromName name, uint32_t rule)
{
  for (uint32_t i = 0; i < extra->tag_count; i++)
    if (extra->tags[i].name == name && extra->tags[i].rule == rule)
      return &extra->tags[i];
  return NULL;
}

static Extra *make_room_for_tag(State *state, Slot slot)
{
  uint32_t before = state->store.body[slot].extra, room = extra_of(state, slot)->tag_room;

  if (extra_of(state, slot)->tag_count < room)
    return extra_edit(state, slot);

  uint32_t grown = arena_take(&state->extras, extra_words(room * 2 + 1));
  Extra *extra = arena_at(&state->extras, grown);

  memcpy(extra, extra_of(state, slot), sizeof(Extra) + room * sizeof(Tag));
  extra->tag_room = room * 2 + 1;
  arena_give(&state->extras, before, extra_words(room));
  store_edit_body(&state->store, slot)->extra = grown;
  return extra;
}

void extra_add_tag(State *state, Slot slot, Tag tag)
{
  Extra *extra = make_room_for_tag(state, slot);

  extra->tags[extra->tag_count++] = tag;
}

static void set_tag(State *state, Slot slot, Tag tag)
{
  Tag *found = (Tag *)find_tag(extra_of(state, slot), tag.name, tag.rule);

  if (!found) {
    extra_add_tag(state, slot, tag);
    return;
  }
  store_edit(&state->store, slot);
  *found = tag;
}

double prop_get(const State *state, Slot slot, CaromName name, double absent)
{
  const Tag *own = find_tag(extra_of(state, slot), name, 0);
  const Prop *shared = own ? NULL : traits_prop(&state_type(state, slot)->traits, name);

  return own ? own->value : shared ? shared->value : absent;
}

void prop_set(State *state, Slot slot, CaromName name, double value)
{
  set_tag(state, slot, (Tag){name, 0, value});
}

CaromName prop_name(const State *state, Slot slot, size_t index)
{
  const Traits *traits = &state_type(state, slot)->traits;
  const Extra *extra = extra_of(state, slot);

  if (index < traits->prop_count)
    return traits->props[index].name;
  for (const Tag *tag = extra->tags; tag < extra->tags + extra->tag_count; tag++)
    if (!tag->rule && !traits_prop(traits, tag->name) && index-- == traits->prop_count)
      return tag->name;
  return 0;
}

void mark_set(State *state, Slot slot, CaromName look, uint32_t rule, double until)
{
  if (until >= (double)state->progress.tick || find_tag(extra_of(state, slot), look, rule))
    set_tag(state, slot, (Tag){look, rule, until});
}

void extra_shed_type(State *state, Slot slot)
{
  const Traits *traits = &state_type(state, slot)->traits;

  for (const Prop *prop = traits->props; prop && prop < traits->props + traits->prop_count; prop++)
    prop_set(state, slot, prop->name, prop_get(state, slot, prop->name, 0));
  if (!state->store.body[slot].extra)
    return;

  Extra *extra = extra_edit(state, slot);
  uint32_t kept = 0;

  for (uint32_t i = 0; i < extra->tag_count; i++)
    if (!extra->tags[i].rule)
      extra->tags[kept++] = extra->tags[i];
  extra->tag_count = kept;
  extra->color = 0;
}
