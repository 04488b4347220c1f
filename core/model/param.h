/* What a plugin's declaration of a parameter means. */
#pragma once

#include "yaml/value.h"

#include <carom/scenario.h>

/* Reads a range such as "0..1", ">0.." or "0..infinite". NULL is every finite number. */
bool param_parse_range(const char *text, NumberRange *range);

/* The bytes of one value of a kind, or 0 if there is no such kind. */
size_t param_value_size(uint32_t kind);

/* The bytes of a parameter's member, or 0 if its kind or form is unknown. */
size_t param_member_size(const CaromParam *param);

/* What the member's offset must be a multiple of. */
size_t param_member_alignment(const CaromParam *param);

/* Whether the values of a kind are numbers, and so can have a range. */
bool param_is_numeric(uint32_t kind);
