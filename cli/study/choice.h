/* Flags that take one of a few words. */
#pragma once

/* The place of `word` among `choices`, which are written "a|b|c"; 0 for a NULL word. -1 once it has
 * said what is wrong. */
int choice_read(const char *flag, const char *word, const char *choices);
