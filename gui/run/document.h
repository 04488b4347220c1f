/* What a scenario's file said when it was read. It never changes, so any thread may read it. */
#pragma once

#include "text/tree.h"

/* A larger scenario plays, but cannot be edited: its tree would slow every reload. */
enum { MOST_DOCUMENT_MIB = 4 };

typedef struct {
  GBytes *bytes; /* of the file itself */
  Tree *tree;    /* with its includes, its aliases and some settings laid in */
} Document;

/* NULL for a level from an editor, and for a file that is too large or cannot be read. */
Document *document_read(const char *path, const char *const *settings);

/* The same bytes under other settings, or NULL if they are refused. */
Document *document_with(const Document *document, const char *path, const char *const *settings);

/* These take NULL too. */
Document *document_ref(Document *document);
void document_unref(Document *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_unref)
