#include "state/blocks.h"

#include "base/arena.h"
#include "base/random.h"

enum { FEW = 64 };

static uint64_t hash_key(const BlockKey *key)
{
  uint64_t rest = (uint64_t)key->epoch << 32 | (uint64_t)key->rule << 1 | key->paired;

  return hash_word(hash_word(scramble(key->holder), key->key), rest);
}

static guint hash_for_table(gconstpointer key)
{
  return (guint)hash_key(key);
}

static gboolean keys_equal(gconstpointer first, gconstpointer second)
{
  const BlockKey *a = first, *b = second;

  return a->holder == b->holder && a->key == b->key && a->epoch == b->epoch && a->rule == b->rule &&
         a->paired == b->paired;
}

static size_t bytes_for(uint32_t size)
{
  return sizeof(Block) + words_for(size) * sizeof(uint64_t);
}

static Block *find(const Blocks *blocks, const BlockKey *key)
{
  return blocks->by_key ? g_hash_table_lookup(blocks->by_key, key) : NULL;
}

static void add(Blocks *blocks, Block *block)
{
  if (!blocks->by_key)
    blocks->by_key = g_hash_table_new(hash_for_table, keys_equal);
  g_hash_table_add(blocks->by_key, block);
  array_push(&blocks->all, block);
  blocks->bytes += bytes_for(block->size);
}

void blocks_clear(Blocks *blocks)
{
  for (size_t i = 0; i < blocks->all.count; i++)
    g_free(blocks->all.items[i]);
  array_clear(&blocks->all);
  g_clear_pointer(&blocks->by_key, g_hash_table_unref);
  blocks->bytes = blocks->sweep_at = 0;
}

void blocks_copy(Blocks *blocks, const Blocks *source)
{
  blocks_clear(blocks);
  for (size_t i = 0; i < source->all.count; i++) {
    const Block *block = source->all.items[i];

    if (!block->dropped)
      add(blocks, g_memdup2(block, bytes_for(block->size)));
  }
}

Block *blocks_get(Blocks *blocks, BlockKey key, uint32_t size)
{
  Block *block = find(blocks, &key);

  if (!block && size > 0) {
    block = g_malloc0(bytes_for(size));
    block->key = key;
    block->size = size;
    add(blocks, block);
  }
  return block;
}

void blocks_drop(Blocks *blocks, BlockKey key)
{
  Block *block = find(blocks, &key);

  if (block) {
    g_hash_table_remove(blocks->by_key, block);
    block->dropped = true;
  }
}

void blocks_sweep(Blocks *blocks, BlockTest is_wanted, const void *data)
{
  size_t kept = 0;

  if (blocks->all.count < blocks->sweep_at + FEW)
    return;
  for (size_t i = 0; i < blocks->all.count; i++) {
    Block *block = blocks->all.items[i];

    if (!block->dropped && !is_wanted(&block->key, data))
      blocks_drop(blocks, block->key);
    if (block->dropped) {
      blocks->bytes -= bytes_for(block->size);
      g_free(block);
    } else {
      blocks->all.items[kept++] = block;
    }
  }
  blocks->all.count = kept;
  blocks->sweep_at = 2 * kept;
}

uint64_t blocks_hash(const Blocks *blocks, BlockTest is_wanted, const void *data)
{
  uint64_t sum = 0;

  for (size_t i = 0; i < blocks->all.count; i++) {
    const Block *block = blocks->all.items[i];

    if (!block->dropped && is_wanted(&block->key, data))
      sum += hash_words(hash_key(&block->key), block->words, words_for(block->size));
  }
  return sum;
}

size_t blocks_size(const Blocks *blocks)
{
  return blocks->bytes + blocks->all.count * 6 * sizeof(void *);
}
