/* Which events are to be counted. */
#pragma once

#include "model/selector.h"

#include <carom/event.h>

/* The fields of an event that name objects. */
typedef enum {
  FIELD_ID,
  FIELD_A,
  FIELD_B,
  FIELD_SOURCE,
  FIELD_TARGET,
  FIELD_CREDIT,
  FIELD_AGENT,
  OBJECT_FIELDS
} ObjectField;

/* An object by its name, or the objects of a selector. With neither, it is anything. */
typedef struct {
  CaromName name;
  const CaromSelector *among;
} Who;

/* The `where` of an expectation or an ending. What is zero lets everything through. */
typedef struct {
  CaromEventKind events;
  const char *text;        /* its `where`, as YAML */
  CaromList kinds, causes; /* of texts */
  const CaromSelector *types;
  uint32_t rule, by;
  Who objects[OBJECT_FIELDS];
} EventFilter;
