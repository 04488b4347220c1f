/* Reading the flags that say what a picture shows. Each takes NULL for a flag that was not given,
 * and returns FALSE once it has said what is wrong. */
#pragma once

#include <carom/draw.h>

/* One of a NULL-terminated list of words, as its index. */
gboolean flags_choice(const char *flag, const char *text, const char *const *words, int *index);

/* A decimal number in a range. */
gboolean flags_number(const char *flag, const char *text, double least, double most,
                      double *number);

/* Adds the CaromShow bits of --show, then takes away those of --hide. Both are lists of lists. */
gboolean flags_show(GStrv shown, GStrv hidden, uint32_t *show);

/* --size, as WIDTHxHEIGHT or as a WIDTH that leaves `height` alone. */
gboolean flags_size(const char *text, int *width, int *height);

/* --view, as X0,Y0,X1,Y1. */
gboolean flags_view(const char *text, CaromVec *low, CaromVec *high);
