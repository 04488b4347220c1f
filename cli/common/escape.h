/* Appending users' text so that it stays text. */
#pragma once

#include <carom/base.h>

/* For one line of a terminal. */
void append_printable(GString *out, const char *text);

/* Formats the rest of a line for a terminal, and ends it. */
void append_line(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "FILE:LINE:COLUMN" for a terminal, or as much of it as there is. */
void append_place(GString *out, CaromPlace place);

/* As append_printable() for each line of `text`, with `indent` before it and a newline after. */
void append_printable_lines(GString *out, const char *indent, const char *text);

/* As one CSV field, on one line. What a spreadsheet would take for a formula gets a leading
 * apostrophe; a plain number such as -2 does not. */
void append_csv(GString *out, const char *text);

/* A number as a CSV field, which is empty for NaN. */
void append_csv_number(GString *out, double number);

/* Appends `before`, and then text as a JSON string, or null. */
void append_json_text(GString *json, const char *before, const char *text);

/* For XML, in an element or between quotes. Newlines are kept. */
void append_xml(GString *out, const char *text);

/* How many columns of a terminal some printable text takes. */
int text_width(const char *text);
