/* A file may list a million objects before it names their types, so its entries must wait. They
 * do so as bytes: a tag, the line if it has changed, the column, the count, and the text or
 * children. */
#include "yaml/node.h"

#include <string.h>

enum {
  TAG_KIND = 3,
  TAG_QUOTED = 1 << 2,
  TAG_NEW_LINE = 1 << 3,
  TAG_SHARED = 1 << 4, /* only its address follows */
};

enum { DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS };

enum { LONGEST_HEAD = 16 }; /* a tag and three numbers, or a tag and an address */

static uint8_t *put_number(uint8_t *out, uint32_t number)
{
  for (; number >= MORE_DIGITS; number >>= DIGIT_BITS)
    *out++ = (uint8_t)(number | MORE_DIGITS);
  *out++ = (uint8_t)number;
  return out;
}

/* All of a node but its children. */
static uint8_t *put_head(uint8_t *out, const Node *node, uint32_t *line)
{
  if (node->shared) {
    *out++ = TAG_SHARED;
    return mempcpy(out, &node, sizeof(Node *));
  }

  bool new_line = node->spot.line != *line;

  *out++ = node->kind | (node->quoted ? TAG_QUOTED : 0) | (new_line ? TAG_NEW_LINE : 0);
  if (new_line)
    out = put_number(out, *line = node->spot.line);
  out = put_number(put_number(out, node->spot.column), node->count);
  return node->kind == NODE_SCALAR ? mempcpy(out, node->text, (size_t)node->count + 1) : out;
}

static void put_node(Bytes *out, const Node *node, uint32_t *line)
{
  bool has_text = node->kind == NODE_SCALAR && !node->shared;

  array_reserve(out, out->count + LONGEST_HEAD + (has_text ? (size_t)node->count + 1 : 0));
  out->count = (size_t)(put_head(out->items + out->count, node, line) - out->items);
  for (size_t i = 0; !has_text && !node->shared && i < node_child_count(node); i++)
    put_node(out, node->items[i], line);
}

Node *node_pack(Node *node, NodePool *pool, NodePool mark, Bytes *scratch)
{
  Spot spot = node->spot;
  uint32_t line = spot.line;

  if (node->shared)
    return node;
  scratch->count = 0;
  put_node(scratch, node, &line);
  pool_rewind(pool, mark);

  Node *packed = pool_alloc(pool, sizeof *packed + scratch->count);

  *packed = (Node){.spot = spot, .kind = NODE_PACKED};
  packed->bytes = memcpy(packed + 1, scratch->items, scratch->count);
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
  node->count = take_number(in);
  if (node->kind == NODE_SCALAR) {
    node->text = (const char *)in->next;
    in->next += node->count + 1;
    return node;
  }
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
