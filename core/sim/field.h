/* An object's numbers, as the script, plugins and embedders read and set them. */
#pragma once

#include "sim/world.h"
#include "state/family.h"

/* Whether there is such a field. */
bool field_exists(uint32_t field);

/* 0 for an unknown field. */
double field_get(const CaromWorld *world, Slot slot, CaromField field);

/* Why a field cannot be set to a value, or NULL if it can. */
const char *field_complaint(uint32_t field, double value);

/* The value must draw no complaint. */
void field_set(CaromWorld *world, Slot slot, CaromField field, double value);

static inline Vec field_velocity(const CaromWorld *world, Slot slot)
{
  return world->state.store.motion[family_root(&world->state, slot)].velocity;
}
