#include "yaml/report.h"

#include <carom/text.h>

enum { MOST_LISTED = 20, LONGEST_MESSAGE = 600 };

void report_clear(Report *report)
{
  for (size_t i = 0; i < report->problems.count; i++)
    g_free(report->problems.items[i].message);
  array_clear(&report->problems);
  report->errors = report->warnings = 0;
}

/* A message may quote a name of any length, so a long one loses its middle. */
G_GNUC_PRINTF(1, 0) static char *format_message(const char *format, va_list arguments)
{
  g_autoptr(GString) message = g_string_new(NULL);

  g_string_vprintf(message, format, arguments);
  if (message->len > LONGEST_MESSAGE) {
    g_string_erase(message, LONGEST_MESSAGE / 2, (gssize)(message->len - LONGEST_MESSAGE));
    g_string_insert(message, LONGEST_MESSAGE / 2, "...");
  }
  return carom_printable(message->str);
}

static bool same_spot(Spot a, Spot b)
{
  return a.source == b.source && a.line == b.line && a.column == b.column;
}

/* What aliases repeat is read many times, but said once. */
static bool is_repeat(const Report *report, const Problem *problem)
{
  for (size_t i = 0; i < report->problems.count; i++) {
    const Problem *earlier = &report->problems.items[i];

    if (same_spot(earlier->spot, problem->spot) && g_str_equal(earlier->message, problem->message))
      return true;
  }
  return false;
}

static void add(Report *report, Problem problem)
{
  if (is_repeat(report, &problem))
    g_free(problem.message);
  else
    array_push(&report->problems, problem);
}

static bool count_error(Report *report, Spot spot)
{
  if (++report->errors == MAX_PROBLEMS && report->thorough)
    add(report,
        (Problem){spot, false, g_strdup("reading stopped here, so there may be more errors")});
  return false;
}

bool report_error(Report *report, Spot spot, const char *format, ...)
{
  if (!report_is_full(report)) {
    va_list arguments;

    va_start(arguments, format);
    add(report, (Problem){spot, true, format_message(format, arguments)});
    va_end(arguments);
  }
  return count_error(report, spot);
}

bool report_verbatim(Report *report, Spot spot, const char *message)
{
  if (!report_is_full(report))
    add(report, (Problem){spot, true, g_strdup(message)});
  return count_error(report, spot);
}

void report_warning(Report *report, Spot spot, const char *format, ...)
{
  if (report->warnings < MAX_PROBLEMS) {
    va_list arguments;

    va_start(arguments, format);
    add(report, (Problem){spot, false, format_message(format, arguments)});
    va_end(arguments);
  } else if (report->warnings == MAX_PROBLEMS) {
    add(report, (Problem){spot, false, g_strdup("there are more warnings, which are left out")});
  }
  report->warnings++;
}

/* The choice that looks just like a word, since an accent may be a character of its own or not. */
static const char *find_double(const char *word, const char *const *choices, size_t count)
{
  g_autofree char *composed =
      g_str_is_ascii(word) ? NULL : g_utf8_normalize(word, -1, G_NORMALIZE_NFC);

  for (size_t i = 0; composed && i < count; i++) {
    g_autofree char *other = choices[i] ? g_utf8_normalize(choices[i], -1, G_NORMALIZE_NFC) : NULL;

    if (other && g_str_equal(composed, other) && !g_str_equal(word, choices[i]))
      return choices[i];
  }
  return NULL;
}

#define LOOKS_THE_SAME "; '%s' looks the same, but encodes an accent another way, so copy that"

char *report_suggestion(const char *word, const char *const *choices, size_t count)
{
  const char *twin = find_double(word, choices, count);

  if (twin)
    return g_strdup_printf(LOOKS_THE_SAME, twin);

  const char *nearest = carom_nearest_word(word, choices, count);

  return nearest ? g_strdup_printf("; did you mean '%s'?", nearest) : g_strdup("");
}

bool report_unknown(Report *report, Spot spot, const char *noun, const char *word,
                    const char *const *choices, size_t count)
{
  const char *nearest = report_is_full(report) ? NULL : carom_nearest_word(word, choices, count);
  const char *twin = report_is_full(report) ? NULL : find_double(word, choices, count);
  g_autoptr(GString) help = g_string_new(NULL);

  if (twin) {
    g_string_printf(help, LOOKS_THE_SAME, twin);
  } else if (nearest) {
    g_string_printf(help, "; did you mean '%s'?", nearest);
    if (g_ascii_strcasecmp(word, nearest) == 0)
      g_string_append(help, " (upper and lower case differ)");
    else if (strchr(word, '_') && strchr(nearest, '-'))
      g_string_append(help, " (with - for _)");
  } else if (count <= MOST_LISTED) {
    for (size_t i = 0; i < count; i++) {
      const char *between = i + 1 < count ? ", " : " or ";

      g_string_append_printf(help, "%s%s", i == 0 ? "; expected " : between, choices[i]);
    }
  }
  return report_error(report, spot, "unknown %s '%s'%s", noun, word, help->str);
}

static int compare_problems(const void *first, const void *second, void *unused G_GNUC_UNUSED)
{
  Spot a = ((const Problem *)first)->spot, b = ((const Problem *)second)->spot;

  if (a.source != b.source)
    return (a.source->order > b.source->order) - (a.source->order < b.source->order);
  if (a.line != b.line)
    return a.line < b.line ? -1 : 1;
  return (a.column > b.column) - (a.column < b.column);
}

void report_sort(Report *report)
{
  if (report->problems.count > 1)
    g_qsort_with_data(report->problems.items, (int)report->problems.count, sizeof(Problem),
                      compare_problems, NULL);
}

char *spot_describe(Spot spot)
{
  g_autofree char *name = carom_printable(spot.source->name);

  if (!spot.source->has_lines || spot.line == 0)
    return g_steal_pointer(&name);
  return g_strdup_printf("%s:%u:%u", name, spot.line, spot.column);
}

char *problem_describe(const Problem *problem)
{
  g_autofree char *place = spot_describe(problem->spot);
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%s: %s%s", place, problem->is_error ? "" : "warning: ", problem->message);
  if (problem->is_error)
    source_append_excerpt(problem->spot, text);
  return g_string_free(text, FALSE);
}
