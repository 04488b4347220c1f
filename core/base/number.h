/* Writing numbers with no printf, for the event log. Each returns the end of what it wrote, which
 * is less than CAROM_NUMBER_SIZE bytes and has no NUL. */
#pragma once

#include <stdint.h>

char *number_write_whole(char *out, uint64_t number);

/* As carom_format_number() writes it. */
char *number_write(char *out, double number);

/* As carom_append_json_number() writes it. */
char *number_write_json(char *out, double number);
