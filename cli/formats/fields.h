/* The fields of one line of JSON or CSV. It needs GLib and lines.c alone.
 *
 * json-c will not do here. A merge must give back each number as it was typed, and json-c turns -0
 * into 0 and clamps whole numbers to 64 bits. It also hides repeated keys, and is much slower: see
 * docs/explain.md. */
#pragma once

#include "formats/lines.h"

typedef struct {
  const char *key;  /* NULL if it was read from CSV */
  const char *text; /* "" for null */
  bool is_string;   /* or else `text` is JSON, as it was written */
} Field;

typedef struct {
  GArray *items;
  GStringChunk *texts;
} Fields;

Fields fields_new(void);
void fields_clear(Fields *fields);

/* Empties the fields, for use again. */
void fields_reset(Fields *fields);

/* Adds a copy of a field. */
void fields_add(Fields *fields, Field field);

static inline size_t fields_count(const Fields *fields)
{
  return fields->items->len;
}

static inline const Field *fields_at(const Fields *fields, size_t index)
{
  return &g_array_index(fields->items, Field, index);
}

/* The first field with this key, or NULL. */
const Field *fields_find(const Fields *fields, const char *key);

/* Replace the fields with those of the present line: a JSON object, or a record of CSV. */
bool fields_read_json(Fields *fields, const Lines *lines, GError **error);
bool fields_read_csv(Fields *fields, const Lines *lines, GError **error);

/* Whether text is a number as JSON writes it. */
bool is_json_number(const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fields, fields_clear)
