/* From a formula's text to its terms. */
#pragma once

#include "formula/formula.h"

typedef struct {
  uint32_t offset; /* in the text */
  char *message;   /* to be freed with g_free() */
} FormulaFault;

/* Compiles UTF-8 text against a model whose types are closed, and which then owns the result. Its
 * range is all numbers. Types and functions are checked here, but not props, counters and objects,
 * which may be yet to come. `memos` counts the scenario's aggregates. NULL if there is a fault. */
Formula *formula_parse(Model *model, const char *text, uint32_t *memos, FormulaFault *fault);

/* Whether a text is just one name, with no dot, to which the language itself gives no meaning. */
bool formula_is_plain_name(const char *text);
