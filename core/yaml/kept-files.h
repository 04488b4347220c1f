/* Files as they were when they were first read, so that many loads see the same. Any threads may
 * share them. With NULL for `kept`, each function goes to the file itself. */
#pragma once

#include "yaml/source.h"

#include <sys/stat.h>

typedef struct KeptFiles KeptFiles;

KeptFiles *kept_files_new(void);
void kept_files_free(KeptFiles *kept);

/* As stat(). */
int kept_files_stat(KeptFiles *kept, const char *path, struct stat *status);

/* Whether its folder has an entry of this name, though it be a dangling link. */
bool kept_files_has_entry(KeptFiles *kept, const char *path);

/* As source_read(). The source may borrow its text from `kept`. */
int kept_files_read(KeptFiles *kept, Source *source, size_t most);

/* What a file held, or NULL if it has not been read. It lasts as long as `kept`. */
GBytes *kept_files_find(KeptFiles *kept, const char *path);
