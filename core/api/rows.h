/* The embedder's rows and columns, for the bulk calls. */
#pragma once

#include "sim/world.h"

#include <carom/bulk.h>

/* Sets an error about an argument, and returns false. */
bool rows_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Gives an empty array room for so many rows. The caller picks that number, so if the system has
 * too little memory the call is refused, where array_reserve() would end the process. */
#define rows_reserve(array, rows, error)                                                           \
  (((array)->items = rows_allocate(rows, sizeof *(array)->items, &(array)->room, error)) != NULL)

void *rows_allocate(size_t rows, size_t size, size_t *room, GError **error);

/* Fills `slots` with each row's, or NO_SLOT for an object that is not alive. Under a selector there
 * may be more or fewer than `rows.count`. */
bool rows_find(CaromWorld *world, CaromRows rows, Slots *slots, GError **error);

/* Whether a column can have this many rows. */
bool column_check(CaromColumn column, size_t count, GError **error);

static inline void slots_clear(Slots *slots)
{
  array_clear(slots);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slots, slots_clear)

static inline char *row_start(const void *first, ptrdiff_t stride, size_t row)
{
  return (char *)first + (ptrdiff_t)row * stride;
}

/* A row's number, or for a point with `axis` 1, its second. */
static inline double column_get(CaromColumn column, size_t row, size_t axis)
{
  const char *start = row_start(column.first, column.stride, row);
  double wide;
  float narrow;

  if (column.precision == CAROM_FLOATS) {
    memcpy(&narrow, start + axis * sizeof narrow, sizeof narrow);
    return narrow;
  }
  memcpy(&wide, start + axis * sizeof wide, sizeof wide);
  return wide;
}

static inline void column_put(CaromColumn column, size_t row, size_t axis, double number)
{
  char *start = row_start(column.first, column.stride, row);

  if (column.precision == CAROM_FLOATS)
    memcpy(start + axis * sizeof(float), &(float){(float)number}, sizeof(float));
  else
    memcpy(start + axis * sizeof number, &number, sizeof number);
}
