#include "common/report.h"

#include "common/escape.h"

#include <errno.h>
#include <stdio.h>

void report(const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_autofree char *printable = carom_printable(message);
  fprintf(stderr, "carom: %s\n", printable);
}

static void print_lines(const char *prefix, const char *text)
{
  g_autoptr(GString) lines = g_string_new(prefix);
  append_printable_lines(lines, "", text);
  fputs(lines->str, stderr);
}

void report_lines(const char *text)
{
  print_lines("", text);
}

Status report_error(Status status, const GError *error)
{
  gboolean has_place = error->domain == CAROM_ERROR && status == STATUS_REFUSED;
  print_lines(has_place ? "" : "carom: ", error->message);
  return status;
}

void report_warnings(const CaromScenario *scenario)
{
  for (const char *const *warning = carom_scenario_warnings(scenario); *warning; warning++)
    report_lines(*warning);
}

Status report_flush(Status status)
{
  gboolean failed_now = fflush(stdout) != 0;
  if (failed_now)
    report("cannot write to standard output: %s", g_strerror(errno));
  else if (!ferror(stdout))
    return status;
  else if (status != STATUS_STOPPED)
    report("cannot write to standard output: it is closed or full");
  clearerr(stdout);
  return STATUS_STOPPED;
}
