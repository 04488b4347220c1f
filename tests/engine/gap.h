/* A plain reckoning of the gap between two shapes, which shares no code with the exact tests: it
 * works on the outlines as written, edge by edge. */
#pragma once

#include "geometry/approach.h"

/* 0 if they touch or overlap. `offset` is from a's centre to b's. */
double plain_gap(const Pose *a, const Pose *b, Vec offset);
