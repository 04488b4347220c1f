/* Checking a plugin's declaration of a parameter. */
#pragma once

#include <carom/base.h>

/* NULL if a parameter's kind, form, role, range and default agree. Otherwise what is wrong, as a
 * clause that does not name the parameter. Free it with g_free(). */
char *param_fault(const CaromParam *param);

/* The same for the list in a descriptor's `formulas`, once its parameters are checked. */
char *formulas_fault(const CaromPlugin *plugin);
