/* From a file to a scenario, or to what is wrong with it. */
#pragma once

#include <carom/scenario.h>

/* carom_scenario_inspect(), which also gives its Report's `steps`. */
GPtrArray *scenario_inspect(const char *text, gssize length, const char *name,
                            CaromRegistry *registry, const char *const *settings, uint64_t *steps);
