/* A file that is being written, and is to take the place of another.
 *
 * Where the system allows, it has no name until it is whole, so that nothing is left of it however
 * the program ends. Elsewhere it is a hidden file, locked for as long as its writer lives, and the
 * next draft in that folder removes any that were abandoned. */
#pragma once

#include <stdbool.h>

typedef struct Draft Draft;

/* Begins one in a folder. NULL, with errno, if that fails. */
Draft *draft_new(const char *folder);

/* Its descriptor, which the draft closes. */
int draft_descriptor(const Draft *draft);

/* A path by which another program can open it. */
const char *draft_path(const Draft *draft);

/* Gives it its name, in place of any file of that name. False, with errno, if that fails. */
bool draft_publish(Draft *draft, const char *path);

/* Frees a draft, and discards it unless it was published. */
void draft_free(Draft *draft);
