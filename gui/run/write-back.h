/* Writing a source's trials into its file. */
#pragma once

#include "run/source.h"

/* Returns a source for the file as it then is, or NULL with the file as it was. Unless `copy` is
 * NULL, it is that file which is written, and the source's own is left alone.
 *
 * A trial with no place of its own in the file can only become an entry of `set`. Unless `doubts`
 * is NULL, that is not done: nothing is written, there is no error, and a line for each such trial
 * is appended to it. */
RunSource *write_back(const RunSource *source, const char *copy, GString *doubts, GError **error);
