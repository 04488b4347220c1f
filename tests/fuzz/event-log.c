/* The input is an event log, as `carom diff` reads, or a table, as `carom batch --merge` does. */
#include "fuzz.h"

#include "diff/event-log.h"

static void read_events(Lines log)
{
  g_auto(Fields) even = fields_new(), odd = fields_new();
  Fields *events[] = {&even, &odd};
  g_autoptr(GError) error = NULL;

  for (size_t i = 0; event_log_next(&log, events[i % 2], &error); i++) {
    g_autoptr(GPtrArray) keys = g_ptr_array_new();

    g_assert_cmpuint(event_log_compare(events[i % 2], events[i % 2], keys), ==, 0);
    g_assert_true((event_log_compare(&even, &odd, keys) == 0) ==
                  (event_log_compare(&odd, &even, keys) == 0));
  }
}

static void read_table(Lines table)
{
  g_auto(Fields) row = fields_new();
  g_autoptr(GError) error = NULL;

  while (lines_next(&table) && fields_read_csv(&row, &table, &error))
    g_assert_cmpuint(fields_count(&row), >, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  event_log_recognise((const char *)data, size);
  read_events(lines_of("fuzz", (const char *)data, size));
  read_table(lines_of("fuzz", (const char *)data, size));
  return 0;
}
