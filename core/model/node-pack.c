/* A file may list a million objects before it names their types, so its entries must wait. They
 * do so as bytes: a tag, the line if it has changed, the column, and the text or the children. */
#include "model/node.h"

#include <string.h>

enum {
  TAG_KIND = 3,
  TAG_QUOTED = 1 << 2,
  TAG_NEW_LINE = 1 << 3,
  TAG_SHARED = 1 << 4, /* only its address follows */
};

enum { DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS };

static void put_number(GString *out, uint32_t number)
{
  for (; number >= MORE_DIGITS; number >>= DIGIT_BITS)
    g_string_append_c(out, (char)(number | MORE_DIGITS));
  g_string_append_c(out, (char)number);
}

static void put_node(GString *out, const Node *node, uint32_t *line)
{
  if (node->shared) {
    put_number(out, TAG_SHARED);
    g_string_append_len(out, (const char *)&node, sizeof(Node *));
    return;
  }

  bool new_line = node->spot.line != *line;

  put_number(out, node->kind | (node->quoted ? TAG_QUOTED : 0) | (new_line ? TAG_NEW_LINE : 0));
  if (new_line)
    put_number(out, *line = node->spot.line);
  put_number(out, node->spot.column);
  if (node->kind == NODE_SCALAR) {
    g_string_append_len(out, node->text, (gssize)node->count + 1);
    return;
  }
  put_number(out, node->count);
  for (size_t i = 0; i < node_child_count(node); i++)
    put_node(out, node->items[i], line);
}

Node *node_pack(Node *node, NodePool *pool, NodePool mark, GString *scratch)
{
  Spot spot = node->spot;
  uint32_t line = spot.line;

  if (node->shared)
    return node;
  put_node(g_string_truncate(scratch, 0), node, &line);
  pool_rewind(pool, mark);

  Node *packed = pool_alloc(pool, sizeof *packed + scratch->len);

  *packed = (Node){.spot = spot, .kind = NODE_PACKED};
  packed->bytes = memcpy(packed + 1, scratch->str, scratch->len);
  return packed;
}

typedef struct {
  const uint8_t *next;
  Spot spot;
  NodePool *pool;
} Unpacker;

static uint32_t take_number(Unpacker *in)
{
  uint32_t number = 0;

  for (int shift = 0;; shift += DIGIT_BITS) {
    uint32_t digit = *in->next++;

    number |= (digit % MORE_DIGITS) << shift;
    if (digit < MORE_DIGITS)
      return number;
  }
}

static Node *take_node(Unpacker *in)
{
  uint32_t tag = take_number(in);
  Node *node = NULL;

  if (tag == TAG_SHARED) {
    memcpy(&node, in->next, sizeof(Node *));
    in->next += sizeof(Node *);
    return node;
  }
  if (tag & TAG_NEW_LINE)
    in->spot.line = take_number(in);
  in->spot.column = take_number(in);
  node = pool_alloc(in->pool, sizeof *node);
  *node = (Node){.spot = in->spot, .kind = tag & TAG_KIND, .quoted = tag & TAG_QUOTED};
  if (node->kind == NODE_SCALAR) {
    node->text = (const char *)in->next;
    node->count = (uint32_t)strlen(node->text);
    in->next += node->count + 1;
    return node;
  }
  node->count = take_number(in);
  node->items = pool_alloc(in->pool, node_child_count(node) * sizeof(Node *));
  for (size_t i = 0; i < node_child_count(node); i++)
    node->items[i] = take_node(in);
  return node;
}

Node *node_unpack(Node *node, NodePool *pool)
{
  if (node->kind != NODE_PACKED)
    return node;
  return take_node(&(Unpacker){node->bytes, node->spot, pool});
}
