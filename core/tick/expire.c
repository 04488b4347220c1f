#include "tick/expire.h"

#include "sim/hits.h"
#include "tick/edges.h"

static void expire_chunk(CaromWorld *world, size_t index, bool may_leave)
{
  Store *store = &world->state.store;
  Chunk *chunk = &store->chunks.items[index];

  chunk->expiry = INT64_MAX;
  chunk->moved = false;
  for (Slot slot = (Slot)index * CHUNK_SLOTS; slot < chunk_end(store, index); slot++) {
    if (store->flags[slot] & IS_AWAY)
      continue;

    int64_t expiry = body_expiry(&store->body[slot]);

    if (expiry <= world_tick(world))
      doom(world, slot, "expired");
    else if (may_leave && edges_have_lost(world, slot))
      doom(world, slot, "left");
    else
      chunk->expiry = MIN(chunk->expiry, expiry);
  }
}

void expire_objects(CaromWorld *world)
{
  Store *store = &world->state.store;

  BITSET_FOREACH (index, &store->busy) {
    const Chunk *chunk = &store->chunks.items[index];
    bool may_leave = world->model->info.edges == CAROM_EDGES_REMOVE && chunk->moved;

    if (may_leave || chunk->expiry <= world_tick(world))
      expire_chunk(world, index, may_leave);
    if (chunk->movers == 0 && chunk->expiry == INT64_MAX)
      bitset_remove(&store->busy, index);
  }
}
