/* The thread that owns the run. It takes orders between any two ticks, so a later order overtakes
 * an earlier one that is still being carried out, and it answers with reports. */
#pragma once

#include <gio/gio.h>

#include "run/run.h"

typedef enum {
  ORDER_OPEN,    /* source: begin it, or if it is NULL hold no run */
  ORDER_RELOAD,  /* source: play it, with the same keys, to the same tick, if it begins alike */
  ORDER_SEEK,    /* tick */
  ORDER_PLAY,    /* tick, filters: go toward it for a short while, but stop at a wanted event */
  ORDER_HALT,    /* give up a seek */
  ORDER_RESTART, /* forget the keys, and go to the first tick */
  ORDER_KEY,     /* change, but for its tick */
  ORDER_OPTIONS, /* options */
  ORDER_SAVE,    /* task: save at once to the path that is its data, and return the tick */
  ORDER_QUIT,
} OrderKind;

typedef struct {
  OrderKind kind;
  uint64_t serial;
  RunSource *source;
  int64_t tick;
  EntryFilter *filters[2];
  KeyChange change;
  ViewOptions options;
  GTask *task;
} Order;

typedef struct {
  uint64_t taken;      /* the serial of the last order that it has seen */
  uint64_t done;       /* every order up to this serial has been carried out */
  RunState *state;     /* NULL if there is no run */
  RunSource *tried;    /* a source that was loaded or refused since the last report, or NULL */
  GError *error;       /* why it was refused */
  HistoryEntry caught; /* the event that stopped an ORDER_PLAY; of kind 0 if none did */
} WorkerReport;

typedef struct PlayerWorker PlayerWorker;
typedef void (*ReportFunc)(const WorkerReport *report, void *data);

/* Starts a worker, whose reports come through the default main context. */
PlayerWorker *worker_new(ReportFunc func, void *data);

/* Queues an order, takes over its references, and returns the serial that it gave it. */
uint64_t worker_send(PlayerWorker *worker, Order order);

/* Ends the thread and its reports. One that is deep in a load or a tick is left to end alone. */
void worker_stop(PlayerWorker *worker);
