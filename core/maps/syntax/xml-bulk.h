/* A layer that has an element for each cell, read straight into numbers.
 *
 * expat would take twice as long over them as making their objects does. */
#pragma once

#include "maps/tree.h"

/* Appends the ids of as many of `<tile gid="N"/>` and `<tile/>` as stand at `at`, and returns their
 * end. Any other spelling is left for expat. */
const char *xml_scan_bulk(const char *at, const char *end, Numbers *cells);
