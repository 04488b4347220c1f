#include "maps/tree.h"

bool trees_count_cells(Trees *trees, Spot spot, double cells)
{
  if (cells > (double)(MAX_MAP_CELLS - trees->cells))
    return report_error(trees->yaml->report, spot,
                        "with these %.0f cells, the maps' layers are past the limit of %d cells",
                        cells, MAX_MAP_CELLS);
  trees->cells += (uint64_t)cells;
  return true;
}

bool trees_count_nodes(Trees *trees, Spot spot, uint64_t elements, uint64_t values)
{
  trees->elements += elements;
  trees->values += values;
  if (trees->elements > MAX_MAP_ELEMENTS)
    return report_error(trees->yaml->report, spot,
                        "the maps' files are past the limit of %d elements", MAX_MAP_ELEMENTS);
  return trees->values <= MAX_MAP_VALUES ||
         report_error(trees->yaml->report, spot, "the maps' files are past the limit of %d values",
                      MAX_MAP_VALUES);
}

void *trees_copy(Trees *trees, const void *memory, size_t size)
{
  return size > 0 ? memcpy(pool_alloc(&trees->yaml->pool, size), memory, size) : NULL;
}

Node *trees_pack(Trees *trees, Spot spot, Numbers *numbers)
{
  Node *node = pool_alloc(&trees->yaml->pool, sizeof *node);

  *node = (Node){.spot = spot,
                 .kind = NODE_PACKED,
                 .count = (uint32_t)numbers->count,
                 .bytes = (const uint8_t *)numbers->items};
  g_ptr_array_add(trees->buffers, numbers->items);
  *numbers = (Numbers){0};
  return node;
}

/* ---- Reading the trees ----------------------------------------------------------------------- */

const char *field_text(Value map, const char *key)
{
  const Node *node = node_get(map.node, key);

  return node && node->kind == NODE_SCALAR && node->count > 0 ? node->text : NULL;
}

bool field_is(Value map, const char *key, const char *text)
{
  return g_strcmp0(field_text(map, key), text) == 0;
}

double field_number(Value map, const char *key, NumberRange range, double absent)
{
  value_number(value_get(map, key), range, &absent);
  return absent;
}

Vec field_point(Value map, const char *x, const char *y, NumberRange range)
{
  double first = field_number(map, x, range, 0);

  return (Vec){first, field_number(map, y, range, 0)};
}

size_t list_count(Value list)
{
  if (list.node && list.node->kind != NODE_LIST)
    return value_refuse(list, "a list");
  return list.node ? list.node->count : 0;
}

double node_number(const Node *node)
{
  double number = 0;

  if (node_is_word(node, "true") || node_is_word(node, "false"))
    return node_is_word(node, "true");
  if (node->kind != NODE_SCALAR || node->quoted || !parse_number(node->text, &number))
    return NAN;
  return isfinite(number) ? number : NAN;
}
