/* `carom test --coverage`: which rules fired. A rule in a file that several scenarios include is
 * one rule, and has fired if it did in any of them. */
#pragma once

#include <carom/carom.h>

typedef struct Coverage Coverage;

Coverage *coverage_new(void);
void coverage_free(Coverage *coverage);

/* Takes in the rules of a world that has been played. */
void coverage_add(Coverage *coverage, const CaromWorld *world);

/* Appends how many fired, and a line for each that never did. */
void coverage_append(const Coverage *coverage, GString *lines);
