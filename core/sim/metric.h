/* Reading a metric off a world, for `until` and for expectations. */
#pragma once

#include "model/model.h"

/* NaN if it is about an object that has not been spawned, or a prop that the object lacks. */
double metric_read(const Metric *metric, const CaromWorld *world);
