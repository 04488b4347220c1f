/* The texts that a scenario is read from, and places in them. */
#pragma once

#include <carom/base.h>
#include <stdio.h>

#define MAX_SOURCE_BYTES ((size_t)1 << 30)

typedef struct {
  char *name;
  bool has_lines;   /* false for a setting or a default, which its name alone locates */
  bool on_disk;     /* `name` is a regular file, so the text can be read again */
  uint32_t order;   /* among the sources of one scenario */
  const char *text; /* UTF-8 with no byte-order mark; NULL while it is put away */
  size_t length;
  bool rewritten; /* `text` is not the file's own bytes */
  bool is_yaml;   /* so it is mended again if it is read again */
  char *buffer;   /* what is to be freed, if the text is not borrowed */

  uint32_t seen_line; /* where the last search for a line ended */
  size_t seen_offset;
} Source;

/* Lines and columns count from 1, in characters. Line 0 is the source as a whole. */
typedef struct {
  Source *source;
  uint32_t line, column;
} Spot;

/* A source that borrows its text, which may be NULL until source_read(). */
Source *source_new(const char *name, const char *text, size_t length);
void source_free(Source *source);

/* Reads the file of the source's name. Returns 0 or an errno: EFBIG if it has over `most` bytes. */
int source_read(Source *source, size_t most);

/* Turns the text into UTF-8. Otherwise returns what is wrong, and sets
 * `offset` to where. */
const char *source_decode(Source *source, size_t *offset);

/* Makes decoded YAML fit for libyaml; see mend.h. */
void source_mend(Source *source);

/* If the text is large and is just what its file holds, puts it away and returns the file, open at
 * the text's start, so that it and its nodes are never in memory together. Otherwise NULL. */
FILE *source_stream(Source *source);

/* Frees the text of a large file, which is read again if a message needs it. */
void source_put_away(Source *source);

Spot source_spot(Source *source, size_t offset);

/* A line without its end, or NULL if there is no such line. It is not NUL-terminated. */
const char *source_line(Source *source, uint32_t line, size_t *length);

/* How many spaces a line begins with; SIZE_MAX if that is all it has, and 0 if there is no line. */
size_t source_indent(Source *source, uint32_t line);

/* Appends a spot's line, with a caret under its column, each after a newline. */
void source_append_excerpt(Spot spot, GString *out);
