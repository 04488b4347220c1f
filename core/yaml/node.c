#include "yaml/node.h"

#include <carom/text.h>
#include <string.h>

/* Blocks double while they are small, and then leap to a size that malloc() always maps by itself.
 * Its pages cost nothing until they are used, and all go back to the system when it is freed. */
enum { FIRST_BLOCK = 1 << 12, LAST_SMALL_BLOCK = 1 << 16, LARGE_BLOCK = 1 << 25 };

typedef struct NodeBlock {
  struct NodeBlock *previous;
  size_t size;
  alignas(Node) char bytes[];
} NodeBlock;

void pool_grow(NodePool *pool, size_t size)
{
  size_t doubled = pool->block ? pool->block->size * 2 : FIRST_BLOCK;
  size_t usual = doubled <= LAST_SMALL_BLOCK ? doubled : LARGE_BLOCK;
  NodeBlock *block = g_malloc(sizeof *block + MAX(size, usual));

  block->previous = pool->block;
  block->size = MAX(size, usual);
  *pool = (NodePool){block, block->bytes, block->size};
}

void pool_rewind(NodePool *pool, NodePool mark)
{
  while (pool->block != mark.block) {
    NodeBlock *previous = pool->block->previous;

    g_free(pool->block);
    pool->block = previous;
  }
  *pool = mark;
}

void pool_reuse(NodePool *pool)
{
  NodeBlock *first = pool->block;

  while (first && first->previous)
    first = first->previous;
  if (first)
    pool_rewind(pool, (NodePool){first, first->bytes, first->size});
}

void pool_clear(NodePool *pool)
{
  pool_rewind(pool, (NodePool){0});
}

Node *node_new_scalar(NodePool *pool, Spot spot, const char *text, size_t length)
{
  Node *node = pool_alloc(pool, sizeof *node + length + 1);
  char *copy = (char *)(node + 1);

  memcpy(copy, text, length);
  copy[length] = '\0';
  *node = (Node){.spot = spot, .kind = NODE_SCALAR, .count = (uint32_t)length, .text = copy};
  return node;
}

Node *node_new_parent(NodePool *pool, Spot spot, NodeKind kind, Node *const *items, size_t count)
{
  Node *node = pool_alloc(pool, sizeof *node + count * sizeof(Node *));

  *node = (Node){.spot = spot, .kind = kind, .items = (Node **)(node + 1)};
  node->count = (uint32_t)(kind == NODE_MAP ? count / 2 : count);
  if (count > 0)
    memcpy(node->items, items, count * sizeof(Node *));
  return node;
}

Node *node_get(const Node *map, const char *key)
{
  if (!map || map->kind != NODE_MAP)
    return NULL;
  for (size_t i = 0; i < map->count; i++) {
    const char *text = node_key(map, i)->text;

    if (text[0] == key[0] && strcmp(text, key) == 0)
      return node_value(map, i);
  }
  return NULL;
}

bool node_is_null(const Node *node)
{
  if (node->kind != NODE_SCALAR || node->quoted)
    return false;
  return node->count == 0 || node_is_word(node, "~") ||
         (node->count == 4 && g_ascii_strcasecmp(node->text, "null") == 0);
}

/* Whether text that had no quotes in a block can do without them between brackets too. */
static bool is_plain(const char *text)
{
  for (; *text; text++)
    if (strchr(",[]{}:#", *text) || g_ascii_iscntrl(*text))
      return false;
  return true;
}

static void append_yaml(GString *yaml, const Node *node)
{
  if (node->kind == NODE_SCALAR) {
    if (!node->quoted && is_plain(node->text))
      g_string_append(yaml, node->text);
    else
      carom_append_json_string(yaml, node->text);
    return;
  }

  bool is_map = node->kind == NODE_MAP;

  g_string_append_c(yaml, is_map ? '{' : '[');
  for (size_t i = 0; i < node_child_count(node); i++) {
    if (i > 0)
      g_string_append(yaml, is_map && i % 2 ? ": " : ", ");
    append_yaml(yaml, node->items[i]);
  }
  g_string_append_c(yaml, is_map ? '}' : ']');
}

char *node_to_yaml(const Node *node)
{
  GString *yaml = g_string_new(NULL);

  append_yaml(yaml, node);
  return g_string_free(yaml, FALSE);
}
