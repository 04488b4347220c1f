/* A scenario as one tree: its file, with its includes and settings laid in. */
#pragma once

#include "yaml/parse.h"
#include "yaml/value.h"

enum { FORMAT_VERSION = 1, MAX_INCLUDE_DEPTH = 16 };

/* The tree of a source, which is read from its file unless it has its text. Lists of objects and of
 * actions may hold packed nodes. Every file that was read is added to `files`, as its Source.
 * NULL if there is too little to go on with. */
Node *document_read(YamlParser *yaml, Source *source, const char *const *settings,
                    GPtrArray *files);

/* A tree with "PATH=VALUE" laid over it. Messages about the setting begin with `label`. */
Node *setting_apply(YamlParser *yaml, Node *root, const char *label, const char *text);
