/* Reading numbers, names and the like out of nodes.
 *
 * Each reader returns whether it read something. It leaves its output alone if the value is absent,
 * which is no error, or wrong, which it reports. So a caller sets the default and then reads. */
#pragma once

#include "base/interval.h"
#include "geometry/vec.h"
#include "yaml/node.h"
#include "yaml/report.h"

/* The numbers that a key takes. */
typedef struct {
  double min, max; /* an open end is infinite */
  bool above;      /* `min` itself is left out */
  bool infinite;   /* a file may write `infinite` */
} NumberRange;

#define RANGE_ANY ((NumberRange){-INFINITY, INFINITY})
#define RANGE_POSITIVE ((NumberRange){0, INFINITY, .above = true})
#define RANGE_FROM(least) ((NumberRange){least, INFINITY})
#define RANGE_POSITION ((NumberRange){-MAX_MAGNITUDE, MAX_MAGNITUDE})
#define RANGE_SIZE ((NumberRange){0, MAX_MAGNITUDE})

/* A NULL-terminated list of strings. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The largest whole number that a double tells from its neighbours. */
#define MAX_WHOLE (0x1p53 - 1)

/* A node, with what a message about it needs. */
typedef struct {
  Report *report;
  const char *key; /* that it stands under */
  Node *node;      /* NULL if it is absent */
} Value;

#define value_error(value, ...) report_error((value).report, (value).node->spot, __VA_ARGS__)

/* Reports that the value must be `expected`, such as "a number", and is not. */
bool value_refuse(Value value, const char *expected);

/* ---- Maps and lists -------------------------------------------------------------------------- */

/* Whether it is a map. Null is an empty one. */
bool value_is_map(Value value, const char *expected);

/* The same, and it reports each key that is not among `keys`. */
bool value_has_keys(Value value, const char *expected, const char *const *keys);

/* The number of a map's pairs; 0 for anything else. */
size_t value_pair_count(Value map);

/* A key that must be there. `whose` is such as "a rule". */
Value value_require(Value map, const char *key, const char *whose);

/* Which of `keys` the map has, from 0, or -1, with an error, unless it has exactly one. */
int value_one_of(Value map, const char *const *keys, const char *whose);

/* Reports each of `keys` that the map has, as "'KEY' REASON". */
void value_forbid(Value map, const char *const *keys, const char *reason);

/* The number of a list's items. Null is an empty list, and anything else an error. */
size_t value_list_count(Value list);

/* The same where one item may stand for a list of one. */
size_t value_item_count(Value items);

/* Whether it is a list of exactly `count` items. `form` is such as "[x, y]". */
bool value_is_tuple(Value value, size_t count, const char *form);

static inline Value value_get(Value map, const char *key)
{
  return (Value){map.report, key, node_get(map.node, key)};
}

/* An item of a list, or the one value that stands for it. */
static inline Value value_item(Value items, size_t index)
{
  if (items.node && items.node->kind == NODE_LIST)
    items.node = items.node->items[index];
  return items;
}

/* The key of a map's pair, and its value. */
static inline Value value_key_at(Value map, size_t pair)
{
  return (Value){map.report, map.key, node_key(map.node, pair)};
}

static inline Value value_at(Value map, size_t pair)
{
  return (Value){map.report, node_key(map.node, pair)->text, node_value(map.node, pair)};
}

/* Whether it is written as `null` or `~`, which some keys take for "none". */
static inline bool value_is_none(Value value)
{
  return value.node && value.node->count > 0 && node_is_null(value.node);
}

/* ---- Scalars --------------------------------------------------------------------------------- */

/* Whether text is a number as a file writes one. One that is too large comes out as infinite. */
bool parse_number(const char *text, double *number);

bool value_number(Value value, NumberRange range, double *number);
bool value_integer(Value value, NumberRange range, int64_t *integer);
bool value_bool(Value value, bool *truth);

/* Any scalar but null and "". The text lasts as long as the node's pool. */
bool value_text(Value value, const char **text);
bool value_choice(Value value, const char *const *choices, int *choice);
bool value_point(Value value, const char *form, NumberRange range, Vec *point);

/* A number, which matches within 1e-6, or {min, max}. */
bool value_interval(Value value, Interval *interval);

/* Such an interval in words: "2", "at least 2" or "from 2 to 3". Free it with g_free(). */
char *value_describe_interval(Value value);
