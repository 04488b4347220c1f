/* YAML as a tree. Aliases make one node the child of many, so a built node is never changed. */
#pragma once

#include "base/array.h"
#include "yaml/source.h"

#include <stdalign.h>

typedef enum {
  NODE_SCALAR,
  NODE_LIST,
  NODE_MAP,
  NODE_PACKED, /* an entry of a long list, as bytes; see node_unpack() */
} NodeKind;

typedef struct Node Node;

struct Node {
  Spot spot;
  uint8_t kind;   /* NodeKind */
  bool quoted;    /* a scalar that is text whatever it looks like */
  bool shared;    /* it has an anchor or was merged, and so lasts as long as its pool */
  uint32_t count; /* a scalar's bytes, a list's items or a map's pairs */
  union {
    const char *text;
    Node **items; /* of a map: key, value, key, value, ... Every key is a scalar. */
    const uint8_t *bytes;
  };
};

typedef ARRAY(uint8_t) Bytes;

/* Memory for nodes, which is freed all at once or back to a mark. All zeros is empty. */
typedef struct {
  struct NodeBlock *block;
  char *next;
  size_t left;
} NodePool;

/* Starts a block with room for at least `size` bytes. */
void pool_grow(NodePool *pool, size_t size);

static inline void *pool_alloc(NodePool *pool, size_t size)
{
  size = (size + alignof(Node) - 1) / alignof(Node) * alignof(Node);
  if (G_UNLIKELY(!pool->next || size > pool->left))
    pool_grow(pool, size);
  pool->next += size;
  pool->left -= size;
  return pool->next - size;
}

/* Frees all that was made since `mark` was copied from the pool. */
void pool_rewind(NodePool *pool, NodePool mark);

/* Frees every node, but keeps some memory for the next ones. */
void pool_reuse(NodePool *pool);
void pool_clear(NodePool *pool);

Node *node_new_scalar(NodePool *pool, Spot spot, const char *text, size_t length);

/* A list or a map of a copy of `count` nodes, of which a map has two for each pair. */
Node *node_new_parent(NodePool *pool, Spot spot, NodeKind kind, Node *const *items, size_t count);

/* The value of a key; NULL if it is absent, or if `map` is NULL or no map. */
Node *node_get(const Node *map, const char *key);

/* Whether it is nothing at all, `~` or `null`. */
bool node_is_null(const Node *node);

/* The node on one line of YAML. Free it with g_free(). */
char *node_to_yaml(const Node *node);

/* Replaces a tree, which is all that was made since `mark`, with one much smaller node. */
Node *node_pack(Node *node, NodePool *pool, NodePool mark, Bytes *scratch);

/* The tree of a packed node, made in `pool`; any other node as it is. */
Node *node_unpack(Node *node, NodePool *pool);

static inline size_t node_child_count(const Node *parent)
{
  return (size_t)parent->count * (parent->kind == NODE_MAP ? 2 : 1);
}

static inline Node *node_key(const Node *map, size_t pair)
{
  return map->items[2 * pair];
}

static inline Node *node_value(const Node *map, size_t pair)
{
  return map->items[2 * pair + 1];
}

/* Whether it is a scalar that is exactly this, with no quotes. */
static inline bool node_is_word(const Node *node, const char *word)
{
  return node->kind == NODE_SCALAR && !node->quoted && g_str_equal(node->text, word);
}
