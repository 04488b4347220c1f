/* Reading a gauge off a world, for `until` and for expectations. */
#pragma once

#include "model/model.h"

/* NaN if it is about an object that has not been spawned, or a prop that the object lacks. */
double gauge_read(const Gauge *gauge, const CaromWorld *world);
