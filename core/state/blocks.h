/* Plugins' keyed blocks. Each is allocated by itself, so that a hook's pointer to one stays good.
 */
#pragma once

#include "base/array.h"

#include <carom/base.h>

enum { MAX_BLOCK_SIZE = 16 << 20 };

typedef struct {
  CaromId holder;
  uint64_t key;
  uint32_t epoch; /* the holder's, so that becoming leaves its old blocks behind */
  uint16_t rule;
  bool paired; /* the key is an object's id */
} BlockKey;

typedef struct {
  BlockKey key;
  uint32_t size;
  bool dropped;
  uint64_t words[];
} Block;

/* All zeros is empty. Blocks whose objects have gone are swept up when there are enough. */
typedef struct {
  ARRAY(Block *) all;
  GHashTable *by_key;
  size_t bytes, sweep_at;
} Blocks;

typedef bool (*BlockTest)(const BlockKey *key, const void *data);

void blocks_clear(Blocks *blocks);
void blocks_copy(Blocks *blocks, const Blocks *source);

/* A block, which is made if need be, unless `size` is 0. */
Block *blocks_get(Blocks *blocks, BlockKey key, uint32_t size);

/* Its memory lasts until the next sweep. */
void blocks_drop(Blocks *blocks, BlockKey key);

/* If their number has doubled, frees the dropped and those that are not wanted. */
void blocks_sweep(Blocks *blocks, BlockTest is_wanted, const void *data);

/* A hash of the wanted blocks, whatever their order. */
uint64_t blocks_hash(const Blocks *blocks, BlockTest is_wanted, const void *data);

/* About how many bytes they hold. */
size_t blocks_size(const Blocks *blocks);
