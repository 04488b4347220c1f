#include "running/measuring.h"

#include "common/escape.h"
#include "common/report.h"
#include "plot/over-time.h"

#include <carom/measure.h>
#include <errno.h>
#include <math.h>

typedef struct {
  size_t count;
  int64_t tick;
} RowHead;

static bool open_output(Output **output, const char *path, const CaromScenario *scenario)
{
  g_autoptr(GError) error = NULL;

  if (path && !(*output = output_open(path, carom_scenario_info(scenario)->files, &error)))
    report_error(STATUS_REFUSED, error);
  return !error;
}

static bool check_apart(const char *flag, const Output *output, Output *const *others, size_t count)
{
  for (size_t i = 0; output && i < count; i++) {
    if (others[i] && (output_is_same(output, others[i]) ||
                      (output_is_standard(output) && output_is_standard(others[i])))) {
      report("%s would write to the same place as another flag; give each its own", flag);
      return false;
    }
  }
  return true;
}

bool measuring_open(Measuring *measuring, const CaromScenario *scenario, Output *const *others,
                    size_t other_count)
{
  if (!plot_check_path("--plot", measuring->plot_path) ||
      !open_output(&measuring->table, measuring->series_path, scenario) ||
      !open_output(&measuring->plot, measuring->plot_path, scenario) ||
      !check_apart("--series", measuring->table, others, other_count) ||
      !check_apart("--plot", measuring->plot, others, other_count) ||
      !check_apart("--plot", measuring->plot, &measuring->table, 1))
    return false;

  measuring->series = measuring->plot ? series_new(scenario) : NULL;
  measuring->values = g_array_new(FALSE, TRUE, sizeof(double));
  measuring->line = g_string_new(NULL);
  if (!measuring->table || carom_scenario_measure(scenario, 0))
    return true;
  measuring->waiting = tmpfile();
  if (!measuring->waiting)
    report("cannot make a temporary file for --series: %s", g_strerror(errno));
  return measuring->waiting != NULL;
}

bool measuring_is_on_standard_output(const Measuring *measuring)
{
  return measuring->table && output_is_standard(measuring->table);
}

static bool write_line(Measuring *measuring)
{
  GString *line = g_string_append_c(measuring->line, '\n');

  return output_write(measuring->table, line->str, line->len);
}

static void write_header(Measuring *measuring, const CaromWorld *world)
{
  const char *name;
  guint count = 0;

  g_string_assign(measuring->line, "tick");
  for (; (name = carom_world_measure_name(world, count)); count++) {
    g_string_append_c(measuring->line, ',');
    append_csv(measuring->line, name);
  }
  g_array_set_size(measuring->values, count);
  measuring->has_header = true;
  write_line(measuring);
}

/* The measures past the head's count have not yet appeared. */
static bool write_row(Measuring *measuring, RowHead head)
{
  g_string_printf(measuring->line, "%" G_GINT64_FORMAT, head.tick);
  for (guint i = 0; i < measuring->values->len; i++) {
    g_string_append_c(measuring->line, ',');
    append_csv_number(measuring->line,
                      i < head.count ? g_array_index(measuring->values, double, i) : 0);
  }
  return write_line(measuring);
}

bool measuring_take(Measuring *measuring, CaromWorld *world)
{
  GArray *values = measuring->values;

  if (measuring->series)
    series_add(measuring->series, world);
  if (!measuring->table)
    return true;

  RowHead head = {carom_world_read_measures(world, NULL, 0), carom_world_tick(world)};

  g_array_set_size(values, (guint)head.count);
  carom_world_read_measures(world, (double *)(void *)values->data, head.count);
  if (!measuring->waiting) {
    if (!measuring->has_header)
      write_header(measuring, world);
    return write_row(measuring, head);
  }
  if (fwrite(&head, sizeof head, 1, measuring->waiting) != 1 ||
      (head.count > 0 &&
       fwrite(values->data, sizeof(double), head.count, measuring->waiting) != head.count))
    measuring->failure = errno;
  return !measuring->failure;
}

static bool write_waiting_rows(Measuring *measuring, GError **error)
{
  FILE *rows = measuring->waiting;
  RowHead head;

  if (!measuring->failure && fseek(rows, 0, SEEK_SET) != 0)
    measuring->failure = errno;
  while (!measuring->failure && fread(&head, sizeof head, 1, rows) == 1 &&
         (head.count == 0 ||
          fread(measuring->values->data, sizeof(double), head.count, rows) == head.count) &&
         write_row(measuring, head))
    continue;
  if (!measuring->failure && !ferror(rows))
    return true;
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
              "cannot keep the rows of --series in a temporary file: %s",
              g_strerror(measuring->failure ? measuring->failure : EIO));
  return false;
}

static bool close_table(Measuring *measuring, const CaromWorld *world, bool whole, GError **error)
{
  if (!measuring->has_header)
    write_header(measuring, world);
  if (measuring->waiting && !write_waiting_rows(measuring, error))
    return false;
  return whole ? output_commit(measuring->table, error)
               : output_commit_partial(measuring->table, error);
}

bool measuring_close(Measuring *measuring, const CaromWorld *world, bool whole)
{
  const char *title = carom_scenario_info(carom_world_scenario(world))->name;
  g_autoptr(GError) error = NULL;

  if (measuring->plot && !whole)
    output_spare_old(measuring->plot);
  if ((!measuring->table || close_table(measuring, world, whole, &error)) && measuring->plot)
    over_time_plot(measuring->series, title, plot_format_of(measuring->plot_path), measuring->plot,
                   &error);
  if (error)
    report_error(STATUS_STOPPED, error);
  return !error;
}

void measuring_clear(Measuring *measuring)
{
  g_free(measuring->series_path);
  g_free(measuring->plot_path);
  output_free(measuring->table);
  output_free(measuring->plot);
  series_free(measuring->series);
  g_clear_pointer(&measuring->values, g_array_unref);
  if (measuring->line)
    g_string_free(measuring->line, TRUE);
  if (measuring->waiting)
    (void)fclose(measuring->waiting);
}
