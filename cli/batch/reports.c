#include "batch/reports.h"

#include "batch/plot.h"
#include "common/report.h"

static const char *const flags[REPORT_COUNT] = {"--plot", "--series", "--plot-series"};

bool reports_need_bands(const Reports *reports)
{
  return reports->paths[REPORT_SERIES] || reports->paths[REPORT_SERIES_PLOT];
}

static bool are_one_path(const char *first, const char *second)
{
  g_autofree char *one = g_canonicalize_filename(first, NULL);
  g_autofree char *other = g_canonicalize_filename(second, NULL);

  return g_str_equal(one, other);
}

/* The flag of another output that goes to the same place, or NULL. */
static const char *find_clash(const Reports *reports, ReportKind kind, const char *rows)
{
  const char *path = reports->paths[kind];

  if (rows && !g_str_equal(rows, "-")
          ? are_one_path(path, rows) || !output_check_path(path, (const char *[]){rows, NULL}, NULL)
          : output_is_standard(reports->outputs[kind]))
    return "--output";
  for (ReportKind other = 0; other < kind; other++)
    if (reports->outputs[other] && output_is_same(reports->outputs[kind], reports->outputs[other]))
      return flags[other];
  return NULL;
}

bool reports_open(Reports *reports, const char *rows, const char *const *inputs)
{
  for (ReportKind kind = 0; kind < REPORT_COUNT; kind++) {
    const char *path = reports->paths[kind];
    g_autoptr(GError) error = NULL;

    if (!path)
      continue;
    if (kind != REPORT_SERIES && !plot_check_path(flags[kind], path))
      return false;
    reports->outputs[kind] = output_open(path, inputs, &error);
    if (error) {
      report_error(STATUS_REFUSED, error);
      return false;
    }

    const char *clash = find_clash(reports, kind, rows);

    if (clash) {
      report("%s and %s are both '%s'", flags[kind], clash, path);
      return false;
    }
  }
  return true;
}

bool reports_write(Reports *reports, const Summary *summary, Bands *bands, const char *title,
                   GError **error)
{
  Output **outputs = reports->outputs;
  char **paths = reports->paths;

  if (bands)
    bands_finish(bands);
  return (!outputs[REPORT_PLOT] || plot_write(summary, title, plot_format_of(paths[REPORT_PLOT]),
                                              outputs[REPORT_PLOT], error)) &&
         (!outputs[REPORT_SERIES] || output_commit(outputs[REPORT_SERIES], error)) &&
         (!outputs[REPORT_SERIES_PLOT] ||
          bands_plot(bands, title, plot_format_of(paths[REPORT_SERIES_PLOT]),
                     outputs[REPORT_SERIES_PLOT], error));
}

void reports_clear(Reports *reports)
{
  for (ReportKind kind = 0; kind < REPORT_COUNT; kind++) {
    g_free(reports->paths[kind]);
    output_free(reports->outputs[kind]);
  }
}
