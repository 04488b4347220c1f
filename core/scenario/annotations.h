/* What a scenario holds that no world needs: its expectations, and the warnings of its loading. */
#pragma once

#include "model/model.h"

/* The fields of an event that name objects. */
typedef enum {
  FIELD_ID,
  FIELD_A,
  FIELD_B,
  FIELD_SOURCE,
  FIELD_TARGET,
  FIELD_CREDIT,
  OBJECT_FIELDS
} ObjectField;

/* An object by its name, or the objects of a selector. With neither, it is anything. */
typedef struct {
  CaromName name;
  const CaromSelector *among;
} Who;

/* The `where` of an expectation on events. What is zero lets everything through. */
typedef struct {
  CaromList kinds, causes; /* of texts */
  const CaromSelector *types;
  uint32_t rule, by;
  Who objects[OBJECT_FIELDS];
} EventFilter;

/* One thing to check. An entry of `expect` about an object makes one for each of its keys. */
typedef struct {
  CaromPlace place;
  int64_t tick; /* 0 for the last */
  const char *subject, *expected;
  Metric metrics[2]; /* two for a point, and none for an outcome */
  uint32_t metric_count;
  const EventFilter *filter; /* of the events that the metric counts; or NULL */
  const char *outcome;       /* or NULL, for a run that has none */
} Expectation;

typedef struct Annotations {
  const Expectation *expectations;
  size_t expectation_count;
  const char *const *warnings;
} Annotations;
