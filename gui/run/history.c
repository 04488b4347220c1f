#include "run/history.h"

#include <pthread.h>

#include "run/refcount.h"

enum { MOST_DEATH_MARKS = 4096 };

struct History {
  CaromScenario *scenario;
  size_t room;

  pthread_mutex_t lock; /* over all below */
  HistoryEntry *ring;   /* entry n is at n % room */
  HistorySpan span;
  int64_t last_tick;
  GArray *deaths;
  int64_t death_spacing;
  int64_t playing, counted; /* the tick that has begun, and the last whose deaths are all in */
};

static void unlock(History *const *history)
{
  pthread_mutex_unlock(&(*history)->lock);
}

/* Until the end of the block. */
#define LOCKED(history)                                                                            \
  G_GNUC_UNUSED __attribute__((cleanup(unlock))) History *const locked = (history);                \
  pthread_mutex_lock(&(history)->lock)

static HistoryEntry *entry_at(History *history, uint64_t number)
{
  return &history->ring[number % history->room];
}

History *history_new(CaromScenario *scenario, size_t room)
{
  History *history = refcount_alloc(sizeof(History));
  history->scenario = carom_scenario_ref(scenario);
  history->room = room;
  pthread_mutex_init(&history->lock, NULL);
  history->ring = g_new(HistoryEntry, room);
  history->span.edition = 1;
  history->last_tick = -1;
  history->deaths = g_array_new(FALSE, FALSE, sizeof(Deaths));
  history->death_spacing = 1;
  history->playing = history->counted = -1;
  return history;
}

History *history_ref(History *history)
{
  return refcount_acquire(history);
}

static void drop_entries_after(History *history, int64_t tick)
{
  HistorySpan *span = &history->span;
  while (span->end > span->begin && entry_at(history, span->end - 1)->tick > tick)
    entry_clear(entry_at(history, --span->end));
  span->edition++;
}

static void history_clear(void *data)
{
  History *history = data;
  drop_entries_after(history, -1);
  g_free(history->ring);
  g_array_unref(history->deaths);
  pthread_mutex_destroy(&history->lock);
  carom_scenario_unref(history->scenario);
}

void history_unref(History *history)
{
  refcount_release(history, history_clear);
}

bool history_begin_tick(History *history, int64_t tick)
{
  LOCKED(history);
  history->counted = MAX(history->counted, history->playing);
  history->playing = tick;
  if (tick >= history->span.first_tick && tick <= history->last_tick)
    return false;
  if (tick != history->last_tick + 1) {
    drop_entries_after(history, -1);
    history->span.first_tick = tick;
  }
  history->last_tick = tick;
  return true;
}

void history_add(History *history, const HistoryEntry *entry)
{
  LOCKED(history);
  HistorySpan *span = &history->span;
  if (span->end - span->begin == history->room) {
    HistoryEntry *oldest = entry_at(history, span->begin++);
    span->first_tick = oldest->tick + 1;
    entry_clear(oldest);
  }
  *entry_at(history, span->end++) = entry_copy(entry);
}

static Deaths *deaths_at(const History *history, guint index)
{
  return &g_array_index(history->deaths, Deaths, index);
}

static void thin_deaths(History *history)
{
  int64_t spacing = history->death_spacing *= 2;
  guint last = 0;
  for (guint i = 1; i < history->deaths->len; i++) {
    if (deaths_at(history, i)->tick / spacing > deaths_at(history, last)->tick / spacing)
      *deaths_at(history, ++last) = *deaths_at(history, i);
    else
      deaths_at(history, last)->count += deaths_at(history, i)->count;
  }
  g_array_set_size(history->deaths, last + 1);
}

void history_mark_death(History *history, int64_t tick)
{
  LOCKED(history);
  guint count = history->deaths->len;
  int64_t spacing = history->death_spacing;
  if (tick <= history->counted)
    return;
  if (count > 0 && tick / spacing <= deaths_at(history, count - 1)->tick / spacing)
    deaths_at(history, count - 1)->count++;
  else
    g_array_append_vals(history->deaths, &(Deaths){tick, 1}, 1);
  while (history->deaths->len > MOST_DEATH_MARKS)
    thin_deaths(history);
}

void history_drop_after(History *history, int64_t tick)
{
  LOCKED(history);
  if (history->last_tick > tick) {
    drop_entries_after(history, tick);
    history->last_tick = tick;
    history->span.first_tick = MIN(history->span.first_tick, tick + 1);
  }
  history->playing = MIN(history->playing, tick);
  history->counted = MIN(history->counted, tick);
  guint kept = history->deaths->len;
  while (kept > 0 && deaths_at(history, kept - 1)->tick > tick)
    kept--;
  g_array_set_size(history->deaths, kept);
}

CaromScenario *history_scenario(const History *history)
{
  return history->scenario;
}

void history_search(History *history, const EntryFilter *filter, HistorySpan *seen, GArray *numbers)
{
  LOCKED(history);
  HistorySpan span = history->span;
  uint64_t from = seen->edition == span.edition ? MAX(seen->end, span.begin) : span.begin;
  for (uint64_t number = from; filter && number < span.end; number++)
    if (filter_wants(filter, entry_at(history, number), history->scenario))
      g_array_append_val(numbers, number);
  *seen = span;
}

bool history_get(History *history, uint64_t number, HistoryEntry *entry)
{
  LOCKED(history);
  if (number < history->span.begin || number >= history->span.end)
    return false;
  *entry = entry_copy(entry_at(history, number));
  return true;
}

ObjectRef history_recall(History *history, CaromId id)
{
  LOCKED(history);
  for (uint64_t number = history->span.end; number > history->span.begin; number--) {
    const HistoryEntry *entry = entry_at(history, number - 1);
    if (entry->subject.id == id && entry->subject.type)
      return entry->subject;
  }
  return (ObjectRef){.id = id};
}

GArray *history_deaths(History *history)
{
  LOCKED(history);
  return g_array_copy(history->deaths);
}
