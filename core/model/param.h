/* What a plugin's declaration of a parameter means. */
#pragma once

#include <carom/base.h>

/* The numbers that a parameter takes. */
typedef struct {
  double min, max; /* an open end is infinite */
  bool above;      /* `min` itself is left out */
  bool infinite;   /* a file may write `infinite` */
} NumberRange;

/* Reads a range such as "0..1", ">0.." or "0..infinite". NULL is every finite number. */
bool param_parse_range(const char *text, NumberRange *range);

/* The bytes of one value of a kind, or 0 if there is no such kind. */
size_t param_value_size(uint32_t kind);

/* The bytes of a parameter's member, or 0 if its kind or form is unknown. */
size_t param_member_size(const CaromParam *param);

/* What the member's offset must be a multiple of. */
size_t param_member_alignment(const CaromParam *param);

/* NULL if a parameter's kind, form, role, range and default agree. Otherwise what is wrong, as a
 * clause that does not name the parameter. Free it with g_free(). */
char *param_fault(const CaromParam *param);
