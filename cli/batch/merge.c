#include "batch/merge.h"

#include "batch/catalog.h"
#include "batch/census.h"
#include "common/report.h"
#include "formats/input.h"

#include <string.h>

enum { MAX_COMPLAINTS = 20 };

/* "K of N" */
typedef struct {
  uint64_t place, count;
} Ordinal;

typedef struct {
  Lines next;         /* stands before its next row */
  uint64_t rows;      /* of the first copy found */
  const char *repeat; /* the file of a second copy, or NULL */
} Shard;

typedef struct {
  SheetReader reader;
  GPtrArray *inputs; /* GBytes */
  Census *census;
  bool allows_rebuilt;
  char *batch, *plugins;
  const char *first_file;
  uint64_t runs, shard_count; /* `runs` is 0 for an early batch that was not split */
  Shard *shards;
} Merge;

static const char *cell(const Merge *merge, size_t index)
{
  return fields_at(&merge->reader.row, index)->text;
}

static bool read_place(const char *text, uint64_t most, Ordinal *place)
{
  g_auto(GStrv) parts = g_strsplit(text, " of ", 2);

  return parts[0] && parts[1] &&
         g_ascii_string_to_unsigned(parts[1], 10, 1, most, &place->count, NULL) &&
         g_ascii_string_to_unsigned(parts[0], 10, 1, place->count, &place->place, NULL);
}

/* Reads where the present row belongs. The first row says which batch this is. */
static bool place_row(Merge *merge, Ordinal *shard, Ordinal *run, GError **error)
{
  const SheetLayout *layout = &merge->reader.layout;
  const Lines *lines = &merge->reader.lines;
  const char *plugins = layout->plugins ? cell(merge, layout->plugins) : "";

  *shard = (Ordinal){1, 1};
  *run = (Ordinal){0};
  if (strlen(cell(merge, layout->batch)) != BATCH_ID_LENGTH ||
      (layout->shard && !read_place(cell(merge, layout->shard), MAX_SHARDS, shard)) ||
      (layout->run && !read_place(cell(merge, layout->run), MAX_RUNS, run)))
    return lines_refuse(lines, NULL, error, "this row's batch, shard or run is damaged");
  if (!merge->batch) {
    merge->batch = g_strdup(cell(merge, layout->batch));
    merge->plugins = g_strdup(plugins);
    merge->first_file = lines->name;
    merge->runs = run->count;
    merge->shard_count = shard->count;
    merge->shards = g_new0(Shard, shard->count);
  }
  if (!g_str_equal(merge->batch, cell(merge, layout->batch)) || merge->runs != run->count)
    return lines_refuse(lines, NULL, error,
                        "this is of a different batch than %s: the scenario, the seeds, a setting "
                        "or Carom's version differs",
                        merge->first_file);
  if (merge->shard_count != shard->count)
    return lines_refuse(lines, NULL, error,
                        "this is one of %" G_GUINT64_FORMAT
                        " shards, and %s one of %" G_GUINT64_FORMAT,
                        shard->count, merge->first_file, merge->shard_count);
  if (merge->allows_rebuilt || g_str_equal(plugins, merge->plugins))
    return true;

  g_autofree char *where = g_strconcat("in ", merge->first_file, NULL);

  return sheet_refuse_plugins(&merge->reader, merge->plugins, where, error);
}

/* `before` stands before the row. */
static bool count_row(Merge *merge, const Lines *before, GError **error)
{
  Ordinal place, run;

  if (!place_row(merge, &place, &run, error))
    return false;

  Shard *shard = &merge->shards[place.place - 1];
  bool is_elsewhere = shard->rows > 0 && shard->next.end != before->end;

  if (!merge->reader.layout.shard && is_elsewhere)
    return lines_refuse(&merge->reader.lines, NULL, error,
                        "this was not made with --shard, so it cannot be joined to %s",
                        merge->first_file);
  if (merge->reader.layout.shard &&
      (shard->repeat || is_elsewhere || (shard->rows > 0 && run.place == place.place))) {
    shard->repeat = before->name;
    return true;
  }

  uint64_t due = shard->rows * place.count + place.place;

  if (run.place == 0 && !census_add(merge->census, &merge->reader, error))
    return false;
  if (run.place != 0 && run.place != due)
    return lines_refuse(&merge->reader.lines, NULL, error,
                        "this row is out of place: run %" G_GUINT64_FORMAT " is %s",
                        MIN(run.place, due),
                        run.place < due ? "repeated" : "missing, or was moved");
  if (shard->rows++ == 0)
    shard->next = *before;
  return true;
}

static bool scan_file(Merge *merge, const char *path, GError **error)
{
  GBytes *bytes = input_read(path, error);
  SheetReader *reader = &merge->reader;
  g_autoptr(GError) problem = NULL;

  if (!bytes)
    return false;
  g_ptr_array_add(merge->inputs, bytes);
  reader->lines = input_lines(path, bytes);
  for (Lines before = reader->lines;
       sheet_next(reader, &problem) && count_row(merge, &before, &problem);)
    before = reader->lines;

  /* A file that was cut off in its last line is unfinished, which is said later. */
  if (!problem || (!reader->lines.ended && reader->layout.run))
    return true;
  g_propagate_error(error, g_steal_pointer(&problem));
  return false;
}

static uint64_t rows_due(const Merge *merge, uint64_t index)
{
  return shard_size(merge->runs, index + 1, merge->shard_count);
}

static bool is_missing(const Merge *merge, uint64_t index)
{
  return index < merge->shard_count && merge->shards[index].rows == 0 && rows_due(merge, index) > 0;
}

/* Lists them as Slurm's --array takes them: "2,5-7". */
static bool report_missing(const Merge *merge)
{
  g_autoptr(GString) list = g_string_new(NULL);
  uint64_t count = 0;

  for (uint64_t i = 0; i < merge->shard_count; i++) {
    if (!is_missing(merge, i))
      continue;
    if (i == 0 || !is_missing(merge, i - 1))
      g_string_append_printf(list, "%s%" G_GUINT64_FORMAT, count ? "," : "", i + 1);
    else if (!is_missing(merge, i + 1))
      g_string_append_printf(list, "-%" G_GUINT64_FORMAT, i + 1);
    count++;
  }
  if (count > 0)
    report("%s %s of %" G_GUINT64_FORMAT " %s missing", count > 1 ? "shards" : "shard", list->str,
           merge->shard_count, count > 1 ? "are" : "is");
  return count > 0;
}

static bool check_shards(const Merge *merge)
{
  uint64_t complaints = 0;

  for (uint64_t i = 0; i < merge->shard_count; i++) {
    const Shard *shard = &merge->shards[i];
    bool is_short = shard->rows > 0 && shard->rows < rows_due(merge, i);

    if ((!shard->repeat && !is_short) || ++complaints > MAX_COMPLAINTS)
      continue;
    if (shard->repeat)
      report("shard %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " is repeated: in %s and in %s",
             i + 1, merge->shard_count, shard->next.name, shard->repeat);
    else
      report("shard %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT
             " is unfinished: %s has %" G_GUINT64_FORMAT " of its %" G_GUINT64_FORMAT
             " rows; run it again with -o to resume",
             i + 1, merge->shard_count, shard->next.name, shard->rows, rows_due(merge, i));
  }
  if (complaints > MAX_COMPLAINTS)
    report("%" G_GUINT64_FORMAT " more are repeated or unfinished", complaints - MAX_COMPLAINTS);
  return !report_missing(merge) && complaints == 0;
}

/* For a batch that was not split. An early one does not say how many rows it should have, and has
 * always been taken as it is. */
static bool check_whole(const Merge *merge)
{
  uint64_t rows = merge->shards[0].rows;

  if (merge->runs == 0 && (double)rows < census_expected(merge->census))
    report("warning: rows are missing: %s has %" G_GUINT64_FORMAT
           ", and its seeds and values make %.0f",
           merge->first_file, rows, census_expected(merge->census));
  if (rows < merge->runs)
    report("the batch is unfinished: %s has %" G_GUINT64_FORMAT " of its %" G_GUINT64_FORMAT
           " rows; run it again with -o to resume",
           merge->first_file, rows, merge->runs);
  return rows >= merge->runs;
}

/* Reads a shard's next row. Others may stand before it, where jobs shared one output. */
static bool next_row_of(Merge *merge, uint64_t index, GError **error)
{
  SheetReader *reader = &merge->reader;
  Ordinal shard = {0}, run;

  reader->lines = merge->shards[index].next;
  while (shard.place != index + 1)
    if (!sheet_next(reader, error) || !place_row(merge, &shard, &run, error))
      return !*error && lines_refuse(&reader->lines, NULL, error, "the file has just changed");
  merge->shards[index].next = reader->lines;
  return true;
}

/* Copies a row or a header, but for the columns that only a shard has. */
static void copy_as_whole(const SheetLayout *layout, const Fields *from, Fields *to)
{
  fields_reset(to);
  for (size_t i = 0; i < fields_count(from); i++)
    if (i <= layout->batch || (i != layout->shard && !sheet_is_early(layout)))
      fields_add(to, *fields_at(from, i));
}

/* Goes through the rows in the batch's order, into a summary or else an output. */
static bool join(Merge *merge, Summary *summary, Output *output, GError **error)
{
  const SheetReader *reader = &merge->reader;
  g_autofree Shard *starts = g_memdup2(merge->shards, merge->shard_count * sizeof(Shard));
  g_autoptr(GString) line = g_string_new(NULL);
  uint64_t runs = merge->runs ? merge->runs : merge->shards[0].rows;
  g_auto(Fields) whole = fields_new();

  copy_as_whole(&reader->layout, &reader->header, &whole);
  sheet_append_header(line, reader->format, &whole);
  for (uint64_t run = 0; run < runs; run++) {
    if (!next_row_of(merge, run % merge->shard_count, error) ||
        (summary && !summary_add(summary, &reader->row, &reader->lines, error)))
      return false;
    if (!output)
      continue;
    copy_as_whole(&reader->layout, &reader->row, &whole);
    sheet_append_row(line, reader->format, &whole);
    if (!output_write(output, line->str, line->len))
      break;
    g_string_truncate(line, 0);
  }
  memcpy(merge->shards, starts, merge->shard_count * sizeof(Shard));
  return true;
}

static Status merge_into(Merge *merge, char **paths, Output *output, Summary *summary)
{
  g_autoptr(GError) error = NULL;

  for (; *paths && !error; paths++)
    scan_file(merge, *paths, &error);
  if (!error && !merge->batch) {
    report("there are no rows to merge: every shard is missing");
    return STATUS_REFUSED;
  }
  if (!error && !(merge->reader.layout.shard ? check_shards(merge) : check_whole(merge)))
    return STATUS_REFUSED;

  /* The summary goes first, since it may yet refuse a row. */
  if (error || !join(merge, summary, NULL, &error) || !join(merge, NULL, output, &error)) {
    report_lines(error->message);
    return STATUS_REFUSED;
  }
  return output_commit(output, &error) ? STATUS_DONE : report_error(STATUS_STOPPED, error);
}

Status merge_shards(char **paths, bool allow_rebuilt, Output *output, Summary *summary)
{
  Merge merge = {sheet_reader_new(), g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                 census_new(), allow_rebuilt};
  Status status = merge_into(&merge, paths, output, summary);

  sheet_reader_clear(&merge.reader);
  g_ptr_array_unref(merge.inputs);
  census_free(merge.census);
  g_free(merge.batch);
  g_free(merge.plugins);
  g_free(merge.shards);
  return status;
}
