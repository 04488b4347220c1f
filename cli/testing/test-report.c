#include "testing/test-report.h"

#include "common/escape.h"

#include <carom/text.h>
#include <string.h>

TestReport test_report_begin(FILE *stream, gboolean tap)
{
  if (tap)
    fputs("TAP version 13\n", stream);
  return (TestReport){.stream = stream, .tap = tap, .junit_cases = g_string_new(NULL)};
}

static unsigned total(const TestReport *results)
{
  return results->passed + results->failures + results->errors;
}

static void append_plain(GString *out, const TestResult *result)
{
  Status status = result->status;
  g_string_append(out, status == STATUS_DONE     ? "ok     "
                       : status == STATUS_FAILED ? "FAIL   "
                                                 : "ERROR  ");
  append_printable(out, result->path);
  if (status == STATUS_DONE && !result->expectations)
    g_string_append(out, " (no expectations)");
  else if (status == STATUS_DONE && result->skipped)
    g_string_append_printf(out, " (%zu of %zu expectations skipped)", result->skipped,
                           result->expectations);
  g_string_append_c(out, '\n');
  append_printable_lines(out, "       ", result->problems->str);
}

/* An unescaped "# TODO" in a file's name would turn its failure into a pass. */
static void append_tap(GString *out, unsigned number, const TestResult *result)
{
  g_autofree char *path = carom_printable(result->path);
  g_string_append_printf(out, "%s %u - ", result->status == STATUS_DONE ? "ok" : "not ok", number);
  for (const char *c = path; *c; c++) {
    if (*c == '#')
      g_string_append(out, "\\x23");
    else
      g_string_append_c(out, *c);
  }
  g_string_append_c(out, '\n');
  append_printable_lines(out, "# ", result->problems->str);
}

static void append_junit(GString *xml, const TestResult *result)
{
  g_autofree char *path = carom_printable(result->path);
  char seconds[CAROM_NUMBER_SIZE];

  g_string_append(xml, "    <testcase classname=\"carom\" name=\"");
  append_xml(xml, path);
  g_string_append_printf(xml, "\" time=\"%s\"",
                         g_ascii_formatd(seconds, sizeof seconds, "%.3f", result->seconds));
  if (result->status == STATUS_DONE) {
    g_string_append(xml, "/>\n");
    return;
  }

  const char *element = result->status == STATUS_FAILED ? "failure" : "error";
  const char *problems = result->problems->str;
  g_autofree char *first_line = g_strndup(problems, strcspn(problems, "\n"));
  g_string_append_printf(xml, ">\n      <%s message=\"", element);
  append_xml(xml, first_line);
  g_string_append(xml, "\">");
  append_xml(xml, problems);
  g_string_append_printf(xml, "</%s>\n    </testcase>\n", element);
}

void test_report_add(TestReport *results, const TestResult *result)
{
  results->passed += result->status == STATUS_DONE;
  results->failures += result->status == STATUS_FAILED;
  results->errors += result->status > STATUS_FAILED;
  results->seconds += result->seconds;
  results->worst = MAX(results->worst, result->status);
  append_junit(results->junit_cases, result);

  g_autoptr(GString) out = g_string_new(NULL);
  if (results->tap)
    append_tap(out, total(results), result);
  else
    append_plain(out, result);
  fputs(out->str, results->stream);
  fflush(results->stream);
}

void test_report_end(TestReport *results, const char *notes, unsigned unrun)
{
  g_autoptr(GString) out = g_string_new(results->tap ? "" : "\n");
  append_printable_lines(out, results->tap ? "# " : "", notes);

  if (results->tap && unrun) {
    g_string_append(out, "Bail out! Interrupted\n");
  } else if (results->tap) {
    g_string_append_printf(out, "1..%u\n", total(results));
  } else {
    g_string_append_printf(out, "%u passed, %u failed", results->passed,
                           results->failures + results->errors);
    if (unrun)
      g_string_append_printf(out, "; interrupted with %u to go", unrun);
    g_string_append_c(out, '\n');
  }
  fputs(out->str, results->stream);
}

void test_report_write_junit(const TestReport *results, FILE *stream)
{
  char seconds[CAROM_NUMBER_SIZE];
  g_autofree char *totals = g_strdup_printf(
      "tests=\"%u\" failures=\"%u\" errors=\"%u\" time=\"%s\"", total(results), results->failures,
      results->errors, g_ascii_formatd(seconds, sizeof seconds, "%.3f", results->seconds));

  fprintf(stream,
          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
          "<testsuites %s>\n"
          "  <testsuite name=\"carom\" %s>\n"
          "%s"
          "  </testsuite>\n"
          "</testsuites>\n",
          totals, totals, results->junit_cases->str);
}

void test_report_clear(TestReport *results)
{
  g_string_free(results->junit_cases, TRUE);
}
