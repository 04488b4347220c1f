/* What is learnt from a script's text before Lua sees it. */
#pragma once

#include <carom/plugin.h>
#include <glib.h>

/* A place where a bare name may be assigned to. */
typedef struct {
  const char *name;
  int line;
  bool certain; /* `=` follows, and not a comma, which may just as well part two arguments */
} Assignment;

/* A kind, cause, counter or key that a host call spells out, as in self:kill("sated"). */
typedef struct {
  CaromRole role;
  const char *name;
} Literal;

typedef struct {
  GString *text; /* for Lua, with the same lines as the file */
  GStringChunk *names;
  GArray *assignments, *literals;
  GHashTable *assigned;  /* the names in `assignments` */
  gunichar stray;        /* the first character past ASCII that is in no string or comment, or 0 */
  int loose_accent_line; /* of the first string that has a letter and its accent apart, or 0 */
} Source;

/* Any text will do: Lua finds the syntax errors. */
void source_init(Source *source, const char *text, size_t length);
void source_clear(Source *source);

/* The line that most likely assigned to a name, in a function that spans the given lines. */
int source_assignment(const Source *source, const char *name, int first, int last);
