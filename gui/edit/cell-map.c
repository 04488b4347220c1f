#include "edit/cell-map.h"

#include <math.h>
#include <string.h>

static const char *character_at(const CellMap *map, guint index)
{
  return index < map->characters->len ? map->characters->pdata[index] : NULL;
}

static guint index_of(const CellMap *map, Cell cell)
{
  return g_array_index(map->row_starts, guint, cell.row) + (guint)cell.column;
}

/* An accent may be part of its letter, or follow it. */
static bool same_character(const char *first, const char *second)
{
  if (!first || !second || !first[0] || !second[0] || !first[1] || !second[1])
    return g_strcmp0(first, second) == 0;
  g_autofree char *a = g_utf8_normalize(first, -1, G_NORMALIZE_NFC);
  g_autofree char *b = g_utf8_normalize(second, -1, G_NORMALIZE_NFC);
  return g_strcmp0(a, b) == 0;
}

static const Tree *look_up(const Tree *legend, const char *character)
{
  for (guint i = 0; i < tree_count(legend); i++)
    if (same_character(tree_text(tree_key(legend, i)), character))
      return tree_item(legend, i);
  return NULL;
}

/* ---- Reading --------------------------------------------------------------------------------- */

static void read_text(CellMap *map, const char *text)
{
  g_array_append_val(map->row_starts, map->characters->len);
  for (const char *at = text, *next; *at; at = next) {
    next = g_utf8_next_char(at);
    while (*at != '\n' && g_unichar_ismark(g_utf8_get_char(next)))
      next = g_utf8_next_char(next);
    g_ptr_array_add(map->characters, g_strndup(at, (size_t)(next - at)));
    if (*at == '\n' && *next)
      g_array_append_val(map->row_starts, map->characters->len);
  }
  g_ptr_array_add(map->characters, NULL);
}

/* Spaces at the ends of rows, and rows of them at the end, are padding and need not line up. */
static void measure(CellMap *map)
{
  bool spaces_count = look_up(map->legend, " ") != NULL;
  int narrowest = G_MAXINT;
  for (int row = 0; row < (int)map->row_starts->len; row++) {
    bool filled = false;
    Cell cell = {0, row};
    for (const char *at; (at = character_at(map, index_of(map, cell))) && *at != '\n';
         cell.column++)
      filled = filled || spaces_count || *at != ' ';
    narrowest = MIN(narrowest, cell.column);
    if (filled) {
      map->columns = narrowest;
      map->rows = row + 1;
    }
  }
}

static CellMap *read_map(const Tree *placed, guint entry)
{
  const Tree *about = tree_get(placed, "map");
  const Tree *rows = tree_get(about, "rows"), *size = tree_get(about, "cell");
  CaromVec cell = {0, 0};
  if (!tree_point(size, &cell) && tree_number(size, &cell.x))
    cell.y = cell.x;
  if (!rows || cell.x <= 0 || cell.y <= 0)
    return NULL;

  CellMap *map = g_new(CellMap, 1);
  *map = (CellMap){entry,
                   tree_get(about, "legend"),
                   .cell = cell,
                   .characters = g_ptr_array_new_with_free_func(g_free),
                   .row_starts = g_array_new(FALSE, FALSE, sizeof(guint)),
                   .is_list = rows->kind == TREE_LIST};
  tree_point(tree_get(placed, "at"), &map->corner);
  for (guint i = 0; i < (map->is_list ? tree_count(rows) : 1); i++) {
    const char *text = tree_text(map->is_list ? tree_item(rows, i) : rows);
    read_text(map, text ? text : "");
  }
  measure(map);
  return map;
}

CellMap *cell_map_new(const Tree *scenario, guint entry)
{
  return read_map(tree_item(tree_get(scenario, "objects"), entry), entry);
}

void cell_map_free(CellMap *map)
{
  g_ptr_array_unref(map->characters);
  g_array_unref(map->row_starts);
  g_free(map);
}

CellMap *cell_map_at(const Tree *scenario, CaromVec point, const char *character)
{
  const Tree *objects = tree_get(scenario, "objects");
  for (guint i = tree_count(objects); i-- > 0;) {
    g_autoptr(CellMap) map = read_map(tree_item(objects, i), i);
    Cell cell;
    if (map && cell_map_locate(map, point, &cell) &&
        (character ? look_up(map->legend, character) != NULL : true))
      return g_steal_pointer(&map);
  }
  return NULL;
}

bool cell_map_locate(const CellMap *map, CaromVec point, Cell *cell)
{
  double column = floor((point.x - map->corner.x) / map->cell.x);
  double row = floor((point.y - map->corner.y) / map->cell.y);
  if (!(column >= 0 && column < map->columns && row >= 0 && row < map->rows))
    return false;
  *cell = (Cell){(int)column, (int)row};
  return true;
}

const char *cell_map_get(const CellMap *map, Cell cell)
{
  const char *character = character_at(map, index_of(map, cell));
  return look_up(map->legend, character) ? character : NULL;
}

/* ---- Changing -------------------------------------------------------------------------------- */

static void put(CellMap *map, guint index, const char *character)
{
  char *copy = g_strdup(character);
  g_free(map->characters->pdata[index]);
  map->characters->pdata[index] = copy;
}

bool cell_map_set(CellMap *map, Cell cell, const char *character)
{
  const char *empty = !look_up(map->legend, ".") ? "." : !look_up(map->legend, " ") ? " " : NULL;
  if (same_character(cell_map_get(map, cell), character) || (!character && !empty))
    return false;
  if (empty && tree_get(look_up(map->legend, character), "name"))
    for (guint i = 0; i < map->characters->len; i++)
      if (same_character(character_at(map, i), character))
        put(map, i, empty);
  put(map, index_of(map, cell), character ? character : empty);
  return true;
}

char *cell_map_path(const CellMap *map)
{
  return g_strdup_printf("objects.%u.map.rows", map->entry + 1);
}

char *cell_map_value(const CellMap *map)
{
  GString *yaml = g_string_new(map->is_list ? "[" : "");
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < map->characters->len; i++) {
    if (character_at(map, i)) {
      g_string_append(text, character_at(map, i));
      continue;
    }
    carom_append_json_string(yaml, text->str);
    g_string_append(yaml, i + 1 < map->characters->len ? ", " : map->is_list ? "]" : "");
    g_string_truncate(text, 0);
  }
  return g_string_free(yaml, FALSE);
}
