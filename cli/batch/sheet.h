/* A batch's output, as CSV or JSON Lines. A row is Fields whose keys are the columns' names:
 *
 *   seed, each varied path, tick, outcome, each counter, alive.TYPE for each type, the statistics
 *   of each measure, other-counters, error, batch, shard (in a shard alone), run, plugins, and
 *   seed-text (in JSON alone).
 *
 * Version 1.0 wrote none after `batch` but a shard's shard and run. Such a sheet is `early`. */
#pragma once

#include "formats/fields.h"

#define SHEET_FORMATS "csv|jsonl"

typedef enum { SHEET_CSV, SHEET_JSONL } SheetFormat;

/* Where a row's columns stand. Varied values lie between 0 and `tick`, and the other
 * numbers between `outcome` and `others`. */
typedef struct {
  size_t tick, outcome, others, error, batch;
  size_t shard, run, plugins; /* each 0 if there is none */
} SheetLayout;

static inline bool sheet_is_early(const SheetLayout *layout)
{
  return !layout->plugins;
}

/* False if the keys are not those of a batch. */
bool sheet_layout(const Fields *row, SheetLayout *layout);

/* Whether a counter of this name would be taken for one of the other columns. */
bool sheet_is_reserved(const char *name, bool early);

/* Append the keys, or the values, of a row as a line. JSON Lines has no line of keys. */
void sheet_append_header(GString *out, SheetFormat format, const Fields *row);
void sheet_append_row(GString *out, SheetFormat format, const Fields *row);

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

/* Refuses the present row because its plugins are not `others`, which are so `where`: "now". */
bool sheet_refuse_plugins(const SheetReader *reader, const char *others, const char *where,
                          GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SheetReader, sheet_reader_clear)
