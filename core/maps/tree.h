/* Map files as trees of nodes, and the limits on them.
 *
 * XML comes in the form of Tiled's JSON, so one reader serves both. A long list of a layer's
 * numbers is one NODE_PACKED of `count` uint32_t. */
#pragma once

#include "yaml/parse.h"
#include "yaml/value.h"

/* The first four are of all a scenario's maps together. */
enum {
  MAX_MAP_BYTES = 1 << 28,
  MAX_MAP_CELLS = 1 << 26,
  MAX_MAP_ELEMENTS = 1000000, /* XML elements and JSON objects, but for the tiles of layers */
  MAX_MAP_VALUES = 10000000,  /* their attributes, members and points */
  MAX_MAP_DEPTH = 256,        /* of elements, or of lists and objects */
  MAX_PROPERTIES = 256,       /* of one object or tile */
};

/* What the trees of one scenario share. */
typedef struct {
  YamlParser *yaml;                 /* which keeps the sources and the nodes */
  GPtrArray *buffers;               /* freed with them */
  uint64_t cells, elements, values; /* so far */
} Trees;

/* Each counts toward a limit, and returns false, having reported it, once that is passed. */
bool trees_count_cells(Trees *trees, Spot spot, double cells);
bool trees_count_nodes(Trees *trees, Spot spot, uint64_t elements, uint64_t values);

/* A copy that lasts as long as the trees; NULL if it has no size. */
void *trees_copy(Trees *trees, const void *memory, size_t size);

typedef ARRAY(uint32_t) Numbers;

/* A NODE_PACKED that takes the numbers, and leaves the array empty. */
Node *trees_pack(Trees *trees, Spot spot, Numbers *numbers);

/* Reads the digits of a cell's number. Returns their end, or NULL if there are none or too many. */
static inline const char *scan_cell(const char *at, const char *end, uint32_t *cell)
{
  const char *start = at;
  uint64_t number = 0;

  for (; at < end && *at >= '0' && *at <= '9' && number <= UINT32_MAX; at++)
    number = number * 10 + (uint64_t)(*at - '0');
  *cell = (uint32_t)number;
  return at > start && number <= UINT32_MAX ? at : NULL;
}

static inline const char *scan_spaces(const char *at, const char *end)
{
  while (at < end && (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r'))
    at++;
  return at;
}

/* ---- Reading the trees ----------------------------------------------------------------------- */

/* The text of a key, or NULL if that is absent, empty or no scalar. */
const char *field_text(Value map, const char *key);

/* Whether a key's text is this. */
bool field_is(Value map, const char *key, const char *text);

/* A key's number, or `absent`, which also stands in for one that is reported as wrong. */
double field_number(Value map, const char *key, NumberRange range, double absent);

/* Two keys' numbers, each 0 if it is absent. */
Vec field_point(Value map, const char *x, const char *y, NumberRange range);

/* The number of a list's items. Anything else that is there is an error. */
size_t list_count(Value list);

/* The value of a JSON number, or of a boolean as 0 or 1. NaN for any other node. */
double node_number(const Node *node);
