#include "batch/sheet.h"

#include "common/escape.h"

#include <carom/text.h>
#include <string.h>

static bool has_key(const Fields *row, size_t index, const char *key)
{
  return index < fields_count(row) && g_str_equal(fields_at(row, index)->key, key);
}

static size_t find_key(const Fields *row, size_t from, const char *key)
{
  while (from < fields_count(row) && !has_key(row, from, key))
    from++;
  return from;
}

/* The column `*next`, which it then moves past, if it has this key. Otherwise 0. */
static size_t take_column(const Fields *row, size_t *next, const char *key)
{
  return has_key(row, *next, key) ? (*next)++ : 0;
}

bool sheet_layout(const Fields *row, SheetLayout *layout)
{
  size_t tick = find_key(row, 1, "tick"), others = find_key(row, tick, "other-counters");
  size_t next = others + 3;

  *layout = (SheetLayout){tick, tick + 1, others, others + 1, others + 2};
  layout->shard = take_column(row, &next, "shard");
  layout->run = take_column(row, &next, "run");
  layout->plugins = take_column(row, &next, "plugins");
  if (layout->plugins)
    take_column(row, &next, "seed-text");
  return has_key(row, 0, "seed") && has_key(row, layout->outcome, "outcome") &&
         has_key(row, layout->error, "error") && has_key(row, layout->batch, "batch") &&
         (layout->run > 0) == (layout->shard || layout->plugins) && fields_count(row) == next;
}

bool sheet_is_reserved(const char *name, bool early)
{
  static const char *const fixed[] = {
      "seed", "tick", "outcome", "other-counters", "error", "batch", "shard", "run", NULL};
  static const char *const later[] = {"plugins", "seed-text", NULL};

  return g_strv_contains(fixed, name) || (!early && g_strv_contains(later, name)) ||
         g_str_has_prefix(name, "alive.") || g_str_has_prefix(name, "counter.");
}

void sheet_append_header(GString *out, SheetFormat format, const Fields *row)
{
  size_t count = fields_count(row);

  for (size_t i = 0; format == SHEET_CSV && i < count; i++) {
    append_csv(out, fields_at(row, i)->key);
    g_string_append_c(out, i + 1 < count ? ',' : '\n');
  }
}

static void append_member(GString *out, const Field *field)
{
  carom_append_json_string(out, field->key);
  g_string_append_c(out, ':');
  if (field->is_string)
    carom_append_json_string(out, field->text);
  else
    g_string_append(out, *field->text ? field->text : "null");
}

void sheet_append_row(GString *out, SheetFormat format, const Fields *row)
{
  for (size_t i = 0; i < fields_count(row); i++) {
    g_string_append(out, i > 0 ? "," : format == SHEET_JSONL ? "{" : "");
    if (format == SHEET_JSONL)
      append_member(out, fields_at(row, i));
    else
      append_csv(out, fields_at(row, i)->text);
  }
  g_string_append(out, format == SHEET_JSONL ? "}\n" : "\n");
}

SheetReader sheet_reader_new(void)
{
  return (SheetReader){.row = fields_new(), .header = fields_new()};
}

void sheet_reader_clear(SheetReader *reader)
{
  fields_clear(&reader->row);
  fields_clear(&reader->header);
}

static Field *field_of(SheetReader *reader, size_t index)
{
  return &g_array_index(reader->row.items, Field, index);
}

static bool refuse_header(const SheetReader *reader, GError **error)
{
  const Lines *lines = &reader->lines;
  const char *hint = "it must begin with 'seed' and the other columns, as carom batch wrote them";

  if (fields_count(&reader->row) == 1 &&
      (memchr(lines->text, ';', lines->length) || memchr(lines->text, '\t', lines->length)))
    hint = "if a spreadsheet saved it, it must have commas between its columns";
  return lines_refuse(lines, NULL, error, "this is not the output of a batch: %s", hint);
}

static const char *key_or_end(const Fields *row, size_t index)
{
  return index < fields_count(row) ? fields_at(row, index)->key : "(none)";
}

/* The first keys read become the header, and all later ones must agree. */
static bool take_keys(SheetReader *reader, GError **error)
{
  size_t count = fields_count(&reader->row), same = 0;
  SheetLayout layout;

  if (!sheet_layout(&reader->row, &layout))
    return refuse_header(reader, error);
  if (fields_count(&reader->header) == 0) {
    reader->layout = layout;
    for (size_t i = 0; i < count; i++)
      fields_add(&reader->header, *field_of(reader, i));
  }
  while (same < count && has_key(&reader->header, same, field_of(reader, same)->key))
    same++;
  return (same == count && count == fields_count(&reader->header)) ||
         lines_refuse(
             &reader->lines, NULL, error,
             "the columns differ: number %zu is '%s' here, and was '%s' in the first header",
             same + 1, key_or_end(&reader->row, same), key_or_end(&reader->header, same));
}

static bool name_cells(SheetReader *reader, GError **error)
{
  size_t count = fields_count(&reader->row);

  if (count != fields_count(&reader->header))
    return lines_refuse(&reader->lines, NULL, error, "this row has %zu columns, and the header %zu",
                        count, fields_count(&reader->header));
  for (size_t i = 0; i < count; i++)
    field_of(reader, i)->key = fields_at(&reader->header, i)->key;
  return true;
}

static bool is_empty_row(const Lines *lines)
{
  for (size_t i = 0; i < lines->length; i++)
    if (lines->text[i] != ',')
      return false;
  return true;
}

bool sheet_next(SheetReader *reader, GError **error)
{
  const Lines *lines = &reader->lines;

  for (bool is_top = lines->number == 0; lines_next(&reader->lines);) {
    SheetFormat format = lines->text[0] == '{' ? SHEET_JSONL : SHEET_CSV;

    if (is_empty_row(lines))
      continue;
    if (fields_count(&reader->header) == 0)
      reader->format = format;
    if (format != reader->format)
      return lines_refuse(lines, NULL, error, "this is not %s, as the earlier rows are",
                          reader->format == SHEET_CSV ? "CSV" : "JSON");
    if (format == SHEET_JSONL)
      return fields_read_json(&reader->row, lines, error) && take_keys(reader, error);
    if (!fields_read_csv(&reader->row, lines, error))
      return false;
    if (!is_top && !g_str_equal(field_of(reader, 0)->text, "seed"))
      return name_cells(reader, error);

    for (size_t i = 0; i < fields_count(&reader->row); i++)
      field_of(reader, i)->key = field_of(reader, i)->text;
    if (!take_keys(reader, error))
      return false;
    is_top = false;
  }
  return false;
}

bool sheet_refuse_plugins(const SheetReader *reader, const char *others, const char *where,
                          GError **error)
{
  const char *own = fields_at(&reader->row, reader->layout.plugins)->text;

  return lines_refuse(&reader->lines, NULL, error,
                      "a plugin was rebuilt or replaced: this row was played with %s, and %s it is "
                      "%s; if they do the same, give --allow-rebuilt",
                      *own ? own : "Carom's own", where, *others ? others : "Carom's own");
}
