#include "sim/memory.h"

#include "base/platform.h"

#include <carom/text.h>

#define ADD_SIZE(Type, name) +sizeof(Type) /* NOLINT(bugprone-macro-parentheses) */
#define BYTES_OF(array) ((array).count * sizeof *(array).items)

enum {
  MIB = 1 << 20,

  /* The searches keep their own room, which differs with the threads. So each object and contact
   * is charged for a share. tests/limits/memory.py shows how near that comes. */
  SEARCH_BYTES = 64,
  OBJECT_BYTES = STORE_COLUMNS(ADD_SIZE) + SEARCH_BYTES,
  MOVER_BYTES = MOVER_COLUMNS(ADD_SIZE) + sizeof(Extent),
  CONTACT_BYTES = 128,

  MOST_CREDIT = MIB,     /* between two counts */
  FIRST_PROBE = 8 * MIB, /* a smaller world never asks the system whether it has room */
  OVERDRAFT = 4 * MIB,
};

void memory_set_limit(CaromWorld *world, uint64_t bytes)
{
  world->memory.limit = bytes ? bytes : platform_usable_memory() / 4 * 3;
  world->memory.is_default = bytes == 0;
  world->memory.credit = 0;
}

/* ---- Counting -------------------------------------------------------------------------------- */

static size_t lent_to_hooks(const CaromWorld *world)
{
  return world->answers.count > 0 ? world->answers.items[world->answers.count - 1].total : 0;
}

static uint64_t work_in_hand(const CaromWorld *world)
{
  const Move *move = &world->move;

  return BYTES_OF(move->paths) + BYTES_OF(move->bends) + BYTES_OF(move->swings) +
         BYTES_OF(move->arms) + world->movers.slots.count * MOVER_BYTES +
         world->movers.pairs.count * CONTACT_BYTES + BYTES_OF(world->hit_queue) +
         BYTES_OF(world->impacts) + BYTES_OF(world->met) + lent_to_hooks(world);
}

uint64_t memory_used(const CaromWorld *world)
{
  const State *state = &world->state;

  /* A state's size has the objects and contacts as a snapshot holds them. */
  return sizeof *world + state_size(state) - image_size(&state->store) - BYTES_OF(state->contacts) +
         (uint64_t)state->store.count * OBJECT_BYTES + state->contacts.count * CONTACT_BYTES +
         work_in_hand(world) + world->bus.unread_bytes;
}

/* ---- Stopping -------------------------------------------------------------------------------- */

/* To a tenth of the largest unit that fits. */
static char *describe(uint64_t bytes)
{
  static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB"};
  char digits[CAROM_NUMBER_SIZE];
  double amount = (double)bytes;
  size_t unit = 0;

  for (; amount >= 1024 && unit + 1 < G_N_ELEMENTS(units); unit++)
    amount /= 1024;
  return g_strdup_printf("%s %s", carom_format_number(digits, round(amount * 10) / 10),
                         units[unit]);
}

void memory_stop(CaromWorld *world)
{
  g_autofree char *limit = describe(world->memory.limit);

  world_stop(world, CAROM_ERROR_LIMIT, 0,
             "more than the limit of %s of memory%s; --max-memory changes it", limit,
             world->memory.is_default ? ", three quarters of what this process may have" : "");
}

/* The limit cannot know what the rest of the process has taken. So each time that a world has grown
 * by an eighth, it asks whether there is room for the next eighth, and for arrays to grow ahead. */
static bool system_has_room(CaromWorld *world, uint64_t used, uint64_t bytes)
{
  uint64_t total = used + bytes;

  if (total <= MAX(world->memory.probed, FIRST_PROBE))
    return true;
  if (!platform_can_allocate((size_t)MIN(bytes + total / 2, SIZE_MAX))) {
    g_autofree char *wanted = describe(total);

    world_stop(world, CAROM_ERROR_LIMIT, 0,
               "the system has too little memory left for a world of %s, though the limit of "
               "--max-memory allows it",
               wanted);
    return false;
  }
  world->memory.probed = total + total / 8;
  return true;
}

bool memory_review(CaromWorld *world, uint64_t bytes)
{
  Memory *memory = &world->memory;

  if (!world->state.names)
    return true; /* a scenario is loading, and this world is only its model */

  uint64_t used = memory_used(world);

  memory->credit = 0;
  if (used > memory->limit || bytes > memory->limit - used) {
    memory_stop(world);
    return false;
  }
  if (!system_has_room(world, used, bytes))
    return false;
  memory->credit = MIN(memory->limit - used - bytes, MOST_CREDIT);
  if (!world->stopped)
    memory->overdrawn = 0;
  return true;
}

bool memory_take_objects(CaromWorld *world, uint64_t count)
{
  return memory_take(world, count * OBJECT_BYTES);
}

uint64_t memory_most_contacts(CaromWorld *world, size_t last)
{
  uint64_t used = memory_used(world), limit = world->memory.limit;

  if (used > MIN(limit, MAX(world->memory.probed, FIRST_PROBE)) && !memory_review(world, 0))
    return 0;
  return MIN(world->max_contacts, last + (limit - used) / CONTACT_BYTES);
}

/* ---- For hooks ------------------------------------------------------------------------------- */

bool memory_take_for_hook(CaromWorld *world, uint64_t bytes)
{
  if (memory_take(world, bytes))
    return true;
  world->memory.overdrawn += bytes;
  return world->memory.overdrawn <= OVERDRAFT;
}

void *memory_stand_in(CaromWorld *world, uint64_t bytes)
{
  Memory *memory = &world->memory;

  if (bytes > MAX_BLOCK_SIZE)
    return NULL;
  if (!memory->stand_in)
    memory->stand_in = g_try_malloc(MAX_BLOCK_SIZE);
  return memory->stand_in ? memset(memory->stand_in, 0, bytes) : NULL;
}

void memory_lend(CaromWorld *world, void *items, size_t bytes)
{
  size_t total = lent_to_hooks(world) + bytes + sizeof(Answer);

  if (items)
    array_push(&world->answers, (Answer){items, total});
}
