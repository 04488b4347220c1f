#include "scenario/map/rows.h"

#include "yaml/hint.h"

typedef struct {
  const Node *node; /* that it is a line of */
  uint32_t line;    /* which, from 0 */
  const char *start, *end;
  size_t width, filled; /* in characters: all, and up to the last that is no padding */
} Row;

typedef ARRAY(Row) Rows;

typedef struct {
  Value value;
  MapEntry *entries;
  MapEntry *ascii[128];
  GHashTable *others; /* by the composed form of the character */
} Legend;

/* ---- Characters ------------------------------------------------------------------------------ */

/* A character takes the accents and variation selectors after it along. */
static const char *next_character(const char *at, const char *end)
{
  do
    at = g_utf8_next_char(at);
  while (at < end && *at & 0x80 && g_unichar_ismark(g_utf8_get_char(at)));
  return at;
}

static bool is_ascii(const char *character, const char *end)
{
  return end == character + 1 && !(*character & 0x80);
}

static char *compose(const char *character, const char *end)
{
  char *composed = g_utf8_normalize(character, end - character, G_NORMALIZE_NFC);

  return composed ? composed : g_strndup(character, (size_t)(end - character));
}

static MapEntry *look_up(const Legend *legend, const char *character, const char *end)
{
  if (is_ascii(character, end))
    return legend->ascii[(uint8_t)*character];

  g_autofree char *composed = compose(character, end);

  return g_hash_table_lookup(legend->others, composed);
}

static void read_legend(Legend *legend)
{
  value_is_map(legend->value, "a map from characters to entries, as in {\"#\": wall}");
  for (size_t i = 0; i < value_pair_count(legend->value); i++) {
    Value key = value_key_at(legend->value, i);
    const char *text = key.node->text, *end = text + key.node->count;

    if (text == end || next_character(text, end) != end)
      value_error(key, "a key of 'legend' must be one character, not '%s'", text);
    else if (is_ascii(text, end))
      legend->ascii[(uint8_t)*text] = &legend->entries[i];
    else
      g_hash_table_insert(legend->others, compose(text, end), &legend->entries[i]);
  }
}

/* ---- Rows ------------------------------------------------------------------------------------ */

/* Exact where the row stands in the file just as it reads; otherwise the start of its text. */
static Spot spot_in(const Row *row, const char *at)
{
  Spot start = row->node->spot, spot = {start.source, start.line + 1 + row->line};
  size_t length = 0, size = (size_t)(row->end - row->start);
  const char *line = start.source->has_lines ? source_line(start.source, spot.line, &length) : NULL;

  if (!line || length < size || strspn(line, " ") < length - size ||
      memcmp(line + length - size, row->start, size) != 0)
    return start;
  spot.column = (uint32_t)(length - size + (size_t)g_utf8_strlen(row->start, at - row->start) + 1);
  return spot;
}

/* YAML joins the lines of a text into one unless | comes before it. */
static bool is_folded(const Node *text)
{
  size_t length = 0;
  const char *line = text->spot.source->has_lines
                         ? source_line(text->spot.source, text->spot.line, &length)
                         : NULL;

  if (!line || (size_t)g_utf8_strlen(line, (gssize)length) < text->spot.column)
    return false;

  const char *start = g_utf8_offset_to_pointer(line, text->spot.column - 1);
  size_t left = length - (size_t)(start - line);

  return text->quoted ? *start == '>' : !strchr("&!", *start) && left < text->count;
}

/* Spaces before the first row deepen the block, and a later row of # then passes for a comment. */
static void check_block_end(Report *report, const Node *text)
{
  Source *source = text->spot.source;
  size_t length = 0;
  const char *header = source->has_lines ? source_line(source, text->spot.line, &length) : NULL;
  const char *key = header ? g_strstr_len(header, (gssize)length, "rows: |") : NULL;
  uint32_t line = text->spot.line + 1;

  if (!key)
    return;
  for (size_t i = 0; i < text->count; i++)
    line += text->text[i] == '\n' || i + 1 == text->count;

  size_t column = (size_t)(key - header), indent = 0;

  while ((indent = source_indent(source, line)) == SIZE_MAX)
    line++;
  if (indent > column)
    hint_outdented(report, (Spot){source, line, (uint32_t)indent + 1});
}

static void split_rows(const Node *text, Rows *rows)
{
  const char *at = text->text, *end = at + text->count;
  uint32_t line = 0;

  do {
    const char *stop = memchr(at, '\n', (size_t)(end - at));
    Row row = {text, line++, at, stop ? stop : end};

    at = row.end + 1;
    row.end -= row.end > row.start && row.end[-1] == '\r';
    array_push(rows, row);
  } while (at < end);
}

static void gather_rows(Value value, Rows *rows)
{
  const char *form = "lines of text after 'rows: |', or a list of texts";
  bool is_list = value.node->kind == NODE_LIST;

  for (size_t i = 0; i < (is_list ? value.node->count : 1); i++) {
    Value text = value_item(value, i);

    if (text.node->kind != NODE_SCALAR || (text.node->count == 0 && !text.node->quoted))
      value_error(text, "'rows' must be %s, where a # would otherwise begin a comment", form);
    else if (!is_list && is_folded(text.node))
      value_error(text, "YAML joins these lines into one row; write 'rows: |' before them");
    else
      split_rows(text.node, rows);
  }
  if (value.node->kind == NODE_SCALAR)
    check_block_end(value.report, value.node);
}

/* Spaces at the end of a row are padding, unless they stand for something. */
static bool measure_row(Report *report, const Legend *legend, Row *row, size_t index)
{
  for (const char *at = row->start; at < row->end; at = next_character(at, row->end)) {
    row->width++;
    if (*at == '\t' && !legend->ascii['\t'])
      return report_error(report, spot_in(row, at),
                          "there is a tab in row %zu, column %zu; indent with spaces, and write "
                          "'.' for an empty cell",
                          index + 1, row->width);
    if (*at != ' ' || legend->ascii[' '])
      row->filled = row->width;
  }
  return true;
}

/* The first row's, unless the next two agree on another. */
static size_t usual_width(const Rows *rows)
{
  const Row *row = rows->items;

  return rows->count > 2 && row[1].filled == row[2].filled ? row[1].filled : row[0].filled;
}

static bool check_widths(Report *report, const Rows *rows)
{
  size_t least = 0, most = SIZE_MAX, usual = usual_width(rows);

  for (size_t i = 0; i < rows->count; i++) {
    least = MAX(least, rows->items[i].filled);
    most = MIN(most, rows->items[i].width);
  }
  for (size_t i = 0; least > most && i < rows->count; i++) {
    const Row *row = &rows->items[i];

    if (row->width < usual || row->filled > usual)
      return report_error(report, spot_in(row, row->end),
                          "the rows are ragged: row %zu is %zu wide, where others are %zu; make "
                          "them equal, with '.' for an empty cell",
                          i + 1, row->width < usual ? row->width : row->filled, usual);
  }
  return true;
}

/* ---- Objects --------------------------------------------------------------------------------- */

static void refuse_character(const Legend *legend, const Row *row, const char *at, size_t index,
                             size_t column)
{
  g_autoptr(GString) known = g_string_new(NULL);
  g_autofree char *code = *at & 0x80 ? g_strdup_printf(" (U+%04X)", g_utf8_get_char(at)) : NULL;

  for (size_t i = 0; i < value_pair_count(legend->value); i++)
    g_string_append_printf(known, "%s'%s'", i > 0 ? ", " : ", which has ",
                           node_key(legend->value.node, i)->text);
  report_error(legend->value.report, spot_in(row, at),
               "unknown character '%.*s'%s in row %zu, column %zu; add it to 'legend'%s",
               (int)(next_character(at, row->end) - at), at, code ? code : "", index + 1,
               column + 1, known->str);
}

static bool place_row(MapBuilder *builder, const Legend *legend, const Row *row, size_t index,
                      Vec cell)
{
  size_t column = 0;

  for (const char *at = row->start, *next; at < row->end; at = next, column++) {
    next = next_character(at, row->end);

    MapEntry *entry = look_up(legend, at, next);

    if (!entry && !(is_ascii(at, next) && (*at == ' ' || *at == '.'))) {
      refuse_character(legend, row, at, index, column);
      return false;
    }
    if (entry && (entry->plain || map_read_entry(builder, entry)) &&
        !map_add_object(builder, entry,
                        entry->plain ? entry->plain : map_add_entry(builder, entry, NULL),
                        cell_centre((Vec){0, 0}, cell, column, index)))
      return false;
  }
  return true;
}

static void read_cell(Value value, Vec *cell)
{
  const NumberRange range = {0, MAX_MAGNITUDE, .above = true};

  if (!value.node || value.node->kind != NODE_SCALAR)
    value_point(value, "[width, height]", range, cell);
  else if (value_number(value, range, &cell->x))
    cell->y = cell->x;
}

void read_map_rows(MapBuilder *builder)
{
  Value map = builder->value;
  Legend legend = {value_require(map, "legend", "a map with 'rows'"),
                   .others = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  Rows rows = {0};
  Vec cell = {1, 1};

  value_forbid(map, WORDS("level", "layers", "classes"), "goes with 'file'; 'rows' has a 'legend'");
  read_cell(value_require(map, "cell", "a map with 'rows'"), &cell);
  legend.entries = map_open_entries(legend.value);
  read_legend(&legend);
  gather_rows(value_get(map, "rows"), &rows);

  bool sound = !map_failed(builder);

  for (size_t i = 0; sound && i < rows.count; i++)
    sound = measure_row(map.report, &legend, &rows.items[i], i);
  while (rows.count > 0 && rows.items[rows.count - 1].filled == 0)
    rows.count--;
  if (sound && rows.count > 0)
    check_widths(map.report, &rows);
  for (size_t i = 0; sound && i < rows.count && !report_is_full(map.report); i++)
    place_row(builder, &legend, &rows.items[i], i, cell);
  map_close_entries(builder, legend.value, legend.entries);
  g_hash_table_unref(legend.others);
  array_clear(&rows);
}
