/* What has happened in a run, in bounded memory: the events of an unbroken stretch of ticks, and
 * when there were deaths. One thread writes while others read. */
#pragma once

#include "run/entry.h"

typedef struct History History;

/* Entries are numbered in order. Within one edition a number always means the same entry. */
typedef struct {
  uint64_t edition;
  uint64_t begin, end;
  int64_t first_tick; /* above 0, events before this tick have been let go */
} HistorySpan;

/* A history that keeps the latest `room` entries. */
History *history_new(CaromScenario *scenario, size_t room);
History *history_ref(History *history);
void history_unref(History *history);

/* ---- Writing --------------------------------------------------------------------------------- */

/* Says which tick is about to be played, and returns whether its entries are wanted. If it is
 * neither in the stretch nor next after it, a new stretch begins. */
bool history_begin_tick(History *history, int64_t tick);

/* Keeps a copy of an entry of that tick. */
void history_add(History *history, const HistoryEntry *entry);

void history_mark_death(History *history, int64_t tick);
void history_drop_after(History *history, int64_t tick);

/* ---- Reading --------------------------------------------------------------------------------- */

CaromScenario *history_scenario(const History *history);

/* Appends to `numbers` the uint64_t of each entry that a filter wants and that was not in `seen`,
 * which it brings up to date. Zeros have seen nothing. */
void history_search(History *history, const EntryFilter *filter, HistorySpan *seen,
                    GArray *numbers);

/* Copies an entry. FALSE if it is no longer kept. */
bool history_get(History *history, uint64_t number, HistoryEntry *entry);

/* An object as the latest entry about it has it, or else with nothing but its id. */
ObjectRef history_recall(History *history, CaromId id);

typedef struct {
  int64_t tick;
  uint64_t count;
} Deaths;

/* The Deaths of each tick that had some, in order. In a long run one stands for its neighbours. */
GArray *history_deaths(History *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, history_unref)
