/* Each line of the input is a --set over one scenario. */
#include "fuzz.h"

#include <string.h>

static const char scenario[] =
    "world: {size: [100, 100]}\n"
    "types:\n"
    "  ship: &craft {shape: [{circle: 5}, {box: [1, 2]}], tags: [craft], props: {power: 1}}\n"
    "  mk.2: {<<: *craft, health: 2}\n"
    "rules:\n"
    "  - {between: [ship, any], use: damage, with: {amount: power}, name: shot}\n"
    "  - &points {for: craft, use: tally, if: [{team: other}]}\n"
    "  - *points\n"
    "objects:\n"
    "  - {type: ship, name: red, at: &here [1, 2]}\n"
    "  - {type: mk.2, at: *here, owner: red}\n"
    "  - {type: ship, scatter: {count: 2}}\n"
    "script: [{tick: 1, spawn: {type: ship, name: late}}]\n"
    "until: {count: ship, is: 0}\n"
    "expect: [{object: red, at: *here}]\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
  g_auto(GStrv) settings = g_strsplit(g_strchomp(text), "\n", -1);

  fuzz_read(scenario, strlen(scenario), (const char *const *)settings);
  return 0;
}
