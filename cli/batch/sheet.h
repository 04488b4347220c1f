/* A batch's output, as CSV or JSON Lines. A row is Fields whose keys are the columns' names:
 *
 *   seed, each varied path, tick, outcome, each counter, alive.TYPE for each type,
 *   other-counters, error, batch, and in a shard alone, shard and run. */
#pragma once

#include "formats/fields.h"

#define SHEET_FORMATS "csv|jsonl"

typedef enum { SHEET_CSV, SHEET_JSONL } SheetFormat;

/* Where a row's columns stand. Varied values lie between 0 and `tick`, and the counters and
 * survivors between `outcome` and `others`. */
typedef struct {
  size_t tick, outcome, others, error, batch;
  size_t shard, run; /* 0 outside a shard */
} SheetLayout;

/* False if the keys are not those of a batch. */
bool sheet_layout(const Fields *row, SheetLayout *layout);

/* Whether a counter of this name would be taken for one of the other columns. */
bool sheet_is_reserved(const char *name);

/* Append the keys, or the values, of a row's first `count` fields as a line. JSON Lines has no
 * line of keys. */
void sheet_append_header(GString *out, SheetFormat format, const Fields *row, size_t count);
void sheet_append_row(GString *out, SheetFormat format, const Fields *row, size_t count);

/* Reads the rows of one batch, from any number of texts. Set `lines` to go on to another. */
typedef struct {
  Lines lines;
  Fields row;
  SheetFormat format; /* these three are those of the first line read */
  Fields header;
  SheetLayout layout;
} SheetReader;

SheetReader sheet_reader_new(void);
void sheet_reader_clear(SheetReader *reader);

/* Reads the next row, passing over headers that agree with the first. False at the end, with no
 * error, and at a line that is not a row of this sheet. */
bool sheet_next(SheetReader *reader, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SheetReader, sheet_reader_clear)
