/* Counting the events that each of many filters lets through, at little more than the cost of one.
 */
#pragma once

#include "sim/filter.h"

typedef struct FilterSet FilterSet;

FilterSet *filter_set_new(CaromWorld *world, RecallFunc recall, const void *data);
void filter_set_free(FilterSet *set);

/* Before the first event. Returns its count, which is the set's, and which filters that are written
 * alike share. */
uint64_t *filter_set_add(FilterSet *set, const EventFilter *filter);

void filter_set_hear(FilterSet *set, const CaromEvent *event);
