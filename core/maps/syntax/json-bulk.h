/* The long lists of a layer in JSON, read straight into numbers.
 *
 * json-c would take 50 MB for a million cells, and 1.7 GB for a million of LDtk's tiles. */
#pragma once

#include "maps/tree.h"

/* If the value that starts at `at` is such a list, going by its key and its form, appends its
 * numbers and returns its end. Those of LDtk's tiles are each one's x and y, as int32_t. Otherwise
 * returns NULL, and the value is left for json-c to read or to refuse. */
const char *json_scan_bulk(const char *key, size_t key_length, const char *at, const char *end,
                           Numbers *numbers);
