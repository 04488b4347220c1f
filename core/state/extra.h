/* What only some objects have: a name, an owner, a colour, props of their own, marks, a handle. */
#pragma once

#include "state/state.h"

/* A prop, or with a rule, a mark that shows until the tick in `value`. */
typedef struct {
  CaromName name;
  uint32_t rule;
  double value;
} Tag;

typedef struct {
  CaromId owner, credit;
  void *handle;
  int64_t last_tick; /* of one that has been removed */
  CaromName name, credit_name, credit_team;
  CaromColor color;
  uint32_t tag_count, tag_room;
  Tag tags[];
} Extra;

/* An object's, or zeros. Any change to an Extra may move them all. */
const Extra *extra_of(const State *state, Slot slot);

/* Whether it holds nothing, or only a handle. */
static inline bool extra_is_blank(const Extra *extra)
{
  return !extra->name && !extra->owner && !extra->color && extra->tag_count == 0;
}

/* An object's, made if need be. */
Extra *extra_edit(State *state, Slot slot);

/* Frees a removed object's, and any shape of its own, unless it holds a name and so must keep its
 * last values. */
void extra_release(State *state, Slot slot);

void extra_set_name(State *state, Slot slot, CaromName name);

/* An owner that is gone, with NO_SLOT as its `owner_slot`, takes the credit itself. */
void extra_set_owner(State *state, Slot slot, CaromId owner, Slot owner_slot);
void extra_share_owner(State *state, Slot slot, Slot sibling);

/* `source` may be NO_SLOT. */
CaromOrigin extra_origin(const State *state, Slot source);

/* Gives an object a tag that it does not have yet. */
void extra_add_tag(State *state, Slot slot, Tag tag);

/* An object's own prop, or else its type's, or else `absent`. */
double prop_get(const State *state, Slot slot, CaromName name, double absent);
void prop_set(State *state, Slot slot, CaromName name, double value);

/* The name of one of an object's props, its type's first; 0 past the last. */
CaromName prop_name(const State *state, Slot slot, size_t index);

void mark_set(State *state, Slot slot, CaromName look, uint32_t rule, double until);

/* Readies an object to become another type: it keeps this one's props, and loses marks and colour.
 */
void extra_shed_type(State *state, Slot slot);
