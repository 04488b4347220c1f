/* What a scenario holds that no world needs: its expectations, and the warnings of its loading. */
#pragma once

#include "model/model.h"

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
