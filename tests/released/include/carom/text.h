/* Numbers and users' text, made fit for output in any locale. */
#ifndef CAROM_TEXT_H
#define CAROM_TEXT_H

#include <carom/base.h>

G_BEGIN_DECLS

#define CAROM_NUMBER_SIZE 32

/* Writes the shortest decimal that reads back as the same double, and returns `buffer`. Negative
 * zero is "0", and the infinities are "infinite" and "-infinite". */
CAROM_EXPORT char *carom_format_number(char buffer[CAROM_NUMBER_SIZE], double number);

/* Appends a number as JSON, which has no infinity: that becomes the string "infinite". */
CAROM_EXPORT void carom_append_json_number(GString *json, double number);

/* Appends text as a quoted JSON string. Bytes that are not UTF-8 become U+FFFD. */
CAROM_EXPORT void carom_append_json_string(GString *json, const char *text);

/* A copy of text that is safe to show on one line of a terminal: control characters and bytes that
 * are not UTF-8 are written as escapes. Free it with g_free(). */
CAROM_EXPORT char *carom_printable(const char *text);

/* The one of `count` candidates that `word` is most likely a misspelling of, or NULL if none is
 * close. Case, and _ for -, count as very close. */
CAROM_EXPORT const char *carom_nearest_word(const char *word, const char *const *candidates,
                                            size_t count);

G_END_DECLS

#endif
