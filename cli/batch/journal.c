#include "batch/journal.h"

#include "common/escape.h"
#include "common/output.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static bool fail(const Journal *journal, GError **error, const char *problem)
{
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot write to %s: %s", journal->name,
              problem);
  return false;
}

bool journal_open(Journal *journal, const char *path, const char *const *inputs, GError **error)
{
  *journal = (Journal){"standard output", STDOUT_FILENO};
  if (!path || g_str_equal(path, "-") || g_str_equal(path, "/dev/stdout"))
    return true;
  if (!output_check_path(path, inputs, error))
    return false;

  journal->name = path;
  journal->is_file =
      !g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_REGULAR);
  journal->descriptor =
      open(path, (journal->is_file ? O_RDWR | O_CREAT : O_WRONLY) | O_APPEND | O_CLOEXEC, 0666);
  if (journal->descriptor < 0)
    return fail(journal, error, g_strerror(errno));

  /* Some network file systems have no locks, which is no reason to stop. */
  if (journal->is_file && flock(journal->descriptor, LOCK_EX | LOCK_NB) != 0 &&
      errno == EWOULDBLOCK)
    return fail(journal, error, "another batch is writing it");
  return true;
}

void journal_close(Journal *journal)
{
  if (journal->descriptor > STDERR_FILENO)
    close(journal->descriptor);
}

bool journal_write(Journal *journal, const GString *line, GError **error)
{
  for (size_t done = 0; done < line->len;) {
    ssize_t size = write(journal->descriptor, line->str + done, line->len - done);

    if (size < 0)
      return fail(journal, error, g_strerror(errno));
    done += (size_t)size;
  }
  return true;
}

static GString *header_of(const Runner *runner, SheetFormat format)
{
  g_auto(Fields) row = fields_new();
  GString *header = g_string_new(NULL);

  runner_blank_row(runner, 0, &row);
  sheet_append_header(header, format, &row);
  return header;
}

bool journal_begin(Journal *journal, const Runner *runner, SheetFormat format, GError **error)
{
  g_autoptr(GString) header = header_of(runner, format);

  if (journal->is_file && lseek(journal->descriptor, 0, SEEK_END) > 0)
    return true;
  return journal_write(journal, header, error);
}

/* ---- Resuming -------------------------------------------------------------------------------- */

/* CSV changes some text as it writes it, so both are compared as it would. */
static bool same_cell(const Fields *first, const Fields *second, size_t index)
{
  g_autoptr(GString) one = g_string_new(NULL);
  g_autoptr(GString) other = g_string_new(NULL);

  append_csv(one, fields_at(first, index)->text);
  append_csv(other, fields_at(second, index)->text);
  return g_string_equal(one, other);
}

static bool check_columns(const SheetReader *reader, Runner *runner, SheetFormat format,
                          GError **error)
{
  if (sheet_is_early(&reader->layout))
    runner_make_early_rows(runner);

  g_autoptr(GString) ours = header_of(runner, SHEET_CSV);
  g_autoptr(GString) theirs = g_string_new(NULL);

  if (reader->format != format)
    return lines_refuse(&reader->lines, NULL, error, "this file holds a batch in another format");
  sheet_append_header(theirs, SHEET_CSV, &reader->header);
  return g_string_equal(ours, theirs) ||
         lines_refuse(&reader->lines, NULL, error,
                      "this file holds a different batch, with other columns");
}

static bool check_row(const SheetReader *reader, const Fields *expected, GError **error)
{
  const SheetLayout *layout = &reader->layout;
  const Fields *row = &reader->row;
  bool in_place = !layout->run || same_cell(row, expected, layout->run);

  if (!same_cell(row, expected, layout->batch))
    return lines_refuse(&reader->lines, NULL, error,
                        "this file holds a different batch: the scenario, the seeds, a setting or "
                        "Carom's version has changed");
  if (layout->shard && !same_cell(row, expected, layout->shard))
    return lines_refuse(&reader->lines, NULL, error, "this file holds a different shard, %s",
                        fields_at(row, layout->shard)->text);
  for (size_t i = 0; i < layout->tick; i++)
    in_place &= !*fields_at(expected, i)->text || same_cell(row, expected, i);
  return in_place || lines_refuse(&reader->lines, NULL, error,
                                  "this row is out of place: rows were moved, changed or removed");
}

static bool check_plugins(const SheetReader *reader, const Fields *expected, GError **error)
{
  size_t column = reader->layout.plugins;

  return same_cell(&reader->row, expected, column) ||
         sheet_refuse_plugins(reader, fields_at(expected, column)->text, "now", error);
}

/* An early row does not say which plugins made it, but a pilot may have played it again. */
static bool check_against_pilot(const SheetReader *reader, const Runner *runner, uint64_t run,
                                GError **error)
{
  g_auto(Fields) played = fields_new();

  if (!runner_pilot_row(runner, run, &played))
    return true;
  for (size_t i = reader->layout.tick; i < reader->layout.others; i++)
    if (!same_cell(&reader->row, &played, i))
      return lines_refuse(&reader->lines, NULL, error,
                          "this run now ends otherwise, with %s %s: a plugin or Carom has changed; "
                          "--allow-rebuilt goes on all the same",
                          fields_at(&played, i)->key, fields_at(&played, i)->text);
  return true;
}

static bool read_rows(Journal *journal, SheetReader *reader, Runner *runner, const BatchPlan *plan,
                      SheetFormat format, Summary *summary, GError **error)
{
  uint64_t most = shard_size(plan->runs, plan->shard, plan->shards);
  g_auto(Fields) expected = fields_new();
  g_autoptr(GError) problem = NULL;
  bool has_row = sheet_next(reader, &problem);

  if (!problem && fields_count(&reader->header) > 0)
    check_columns(reader, runner, format, &problem);
  for (; has_row && !problem; has_row = !problem && sheet_next(reader, &problem)) {
    if (journal->rows == most) {
      lines_refuse(&reader->lines, NULL, &problem, "this file has more rows than the batch");
      continue;
    }

    uint64_t run = plan_run_of_row(plan, journal->rows++);

    runner_blank_row(runner, run, &expected);
    if (check_row(reader, &expected, &problem) &&
        (journal->allows_rebuilt ||
         (sheet_is_early(&reader->layout) ? check_against_pilot(reader, runner, run, &problem)
                                          : check_plugins(reader, &expected, &problem))))
      summary_add(summary, &reader->row, &reader->lines, &problem);
  }
  if (!problem)
    return true;
  g_propagate_error(error, g_steal_pointer(&problem));
  return false;
}

/* Whether a text with no whole line could be where this batch's output was cut. */
static bool is_cut_start(const char *bytes, size_t size, const Runner *runner, SheetFormat format)
{
  g_autoptr(GString) start = header_of(runner, format);

  if (format == SHEET_JSONL)
    g_string_assign(start, "{\"seed\":");
  else if (size > start->len)
    return false;
  return memcmp(bytes, start->str, MIN(size, start->len)) == 0;
}

bool journal_resume(Journal *journal, Runner *runner, const BatchPlan *plan, SheetFormat format,
                    Summary *summary, GError **error)
{
  if (!journal->is_file || lseek(journal->descriptor, 0, SEEK_END) <= 0)
    return true;

  g_autoptr(GMappedFile) file = g_mapped_file_new_from_fd(journal->descriptor, FALSE, error);
  if (!file)
    return false;

  g_auto(SheetReader) reader = sheet_reader_new();
  const char *bytes = g_mapped_file_get_contents(file);
  size_t size = g_mapped_file_get_length(file), whole = size;

  while (whole > 0 && bytes[whole - 1] != '\n' && bytes[whole - 1] != '\r')
    whole--;
  reader.lines = lines_of(journal->name, bytes, whole);
  if (!read_rows(journal, &reader, runner, plan, format, summary, error))
    return false;
  if (fields_count(&reader.header) == 0) {
    if (!is_cut_start(bytes + whole, size - whole, runner, format))
      return lines_refuse(&reader.lines, NULL, error, "this is not the output of this batch");
    whole = 0;
  }
  return whole == size || ftruncate(journal->descriptor, (off_t)whole) == 0 ||
         fail(journal, error, g_strerror(errno));
}
