#include "player/worker.h"

#include <pthread.h>

#include "cli/shared/crash.h"
#include "run/refcount.h"

/* In microseconds: how long an ORDER_PLAY may take, how often a seek shows how far it has got, and
 * how long closing waits for the thread. */
enum { PLAY_TIME = 40000, PROGRESS_TIME = 250000, STOP_TIME = 1000000 };

struct PlayerWorker {
  /* Not GLib's queue and locks, which ThreadSanitizer cannot see into. */
  pthread_mutex_t lock;
  pthread_cond_t pushed;
  GQueue orders, reports;

  /* The main thread's. */
  pthread_t thread;
  uint64_t sent;
  ReportFunc func;
  void *data;
};

/* All that the thread itself knows. */
typedef struct {
  PlayerWorker *worker;
  Run *run;
  ViewOptions options;
  RunSource *to_load;
  int64_t goal;
  bool playing;
  EntryFilter *filters[2];
  GArray *keys; /* KeyChanges that wait for the end of a seek */

  uint64_t taken;
  bool owes_report;
  int64_t since;       /* the last report, or the start of the work in hand */
  WorkerReport report; /* the next, so far */
} WorkerState;

static void order_free(void *data)
{
  Order *order = data;
  g_clear_pointer(&order->source, source_unref);
  g_clear_pointer(&order->filters[0], filter_unref);
  g_clear_pointer(&order->filters[1], filter_unref);
  g_clear_object(&order->task);
  g_free(order);
}

static void report_clear(WorkerReport *report)
{
  g_clear_pointer(&report->state, run_state_unref);
  g_clear_pointer(&report->tried, source_unref);
  g_clear_error(&report->error);
  entry_clear(&report->caught);
  report->caught.kind = 0;
}

static void worker_clear(void *data)
{
  PlayerWorker *worker = data;
  pthread_cond_destroy(&worker->pushed);
  pthread_mutex_destroy(&worker->lock);
}

/* ---- Between the threads --------------------------------------------------------------------- */

static void push(PlayerWorker *worker, GQueue *queue, void *item)
{
  pthread_mutex_lock(&worker->lock);
  g_queue_push_tail(queue, item);
  pthread_cond_signal(&worker->pushed);
  pthread_mutex_unlock(&worker->lock);
}

static void *pop(PlayerWorker *worker, GQueue *queue, bool wait)
{
  pthread_mutex_lock(&worker->lock);
  while (wait && g_queue_is_empty(queue))
    pthread_cond_wait(&worker->pushed, &worker->lock);
  void *item = g_queue_pop_head(queue);
  pthread_mutex_unlock(&worker->lock);
  return item;
}

static gboolean deliver(void *data)
{
  PlayerWorker *worker = data;
  g_autofree WorkerReport *report = pop(worker, &worker->reports, false);
  if (worker->func)
    worker->func(report, worker->data);
  report_clear(report);
  refcount_release(worker, worker_clear);
  return G_SOURCE_REMOVE;
}

static void send_report(WorkerState *self)
{
  self->report.taken = self->taken;
  self->report.state = self->run ? run_get_state(self->run) : NULL;
  push(self->worker, &self->worker->reports, g_memdup2(&self->report, sizeof self->report));
  self->report = (WorkerReport){.done = self->report.done};
  self->since = g_get_monotonic_time();
  g_idle_add_full(G_PRIORITY_DEFAULT, deliver, refcount_acquire(self->worker), NULL);
}

/* ---- Taking orders --------------------------------------------------------------------------- */

static void aim(WorkerState *self, int64_t tick)
{
  /* A step forward keeps the keys down, so that one can play a tick at a time. */
  if (self->run && tick != self->goal + 1) {
    g_array_set_size(self->keys, 0);
    run_let_go(self->run);
  }
  self->goal = tick;
  self->playing = false;
}

static void take_load(WorkerState *self, Order *order)
{
  g_clear_pointer(&self->to_load, source_unref);
  self->to_load = g_steal_pointer(&order->source);
  self->playing = false;
  if (order->kind == ORDER_OPEN) {
    g_clear_pointer(&self->run, run_free);
    report_clear(&self->report);
    self->goal = 0;
  }
}

static void take_play(WorkerState *self, Order *order)
{
  for (size_t i = 0; i < G_N_ELEMENTS(self->filters); i++) {
    g_clear_pointer(&self->filters[i], filter_unref);
    self->filters[i] = g_steal_pointer(&order->filters[i]);
  }
  self->goal = order->tick;
  self->playing = true;
}

static void take_save(WorkerState *self, GTask *task)
{
  GError *error = NULL;
  if (!self->run)
    g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_FAILED, "Nothing is being played.");
  else if (run_save(self->run, g_task_get_task_data(task), &error))
    g_task_return_int(task, run_tick(self->run));
  else
    g_task_return_error(task, error);
}

static void take(WorkerState *self, Order *order)
{
  if (!self->owes_report)
    self->since = g_get_monotonic_time();
  self->owes_report = true;
  self->taken = order->serial;

  switch (order->kind) {
  case ORDER_OPEN:
  case ORDER_RELOAD:
    take_load(self, order);
    break;
  case ORDER_SEEK:
    aim(self, order->tick);
    break;
  case ORDER_PLAY:
    take_play(self, order);
    break;
  case ORDER_HALT:
    aim(self, self->run ? run_tick(self->run) : 0);
    break;
  case ORDER_RESTART:
    aim(self, 0);
    if (self->run)
      run_forget_play(self->run);
    break;
  case ORDER_KEY:
    g_array_append_vals(self->keys, &order->change, 1);
    break;
  case ORDER_OPTIONS:
    self->options = order->options;
    if (self->run)
      run_set_options(self->run, &self->options);
    break;
  case ORDER_SAVE:
    take_save(self, order->task);
    break;
  case ORDER_QUIT:
    break;
  }
}

/* ---- Working --------------------------------------------------------------------------------- */

static void load(WorkerState *self)
{
  report_clear(&self->report);
  self->report.tried = g_steal_pointer(&self->to_load);
  bool begins_anew = self->run && run_source(self->run)->save != self->report.tried->save;
  Run *run = run_new(self->report.tried, begins_anew ? NULL : self->run, &self->options,
                     &self->report.error);
  if (!run)
    return;
  g_clear_pointer(&self->run, run_free);
  self->run = run;
  if (begins_anew)
    aim(self, 0);
}

static void pass_keys(WorkerState *self)
{
  for (guint i = 0; self->run && i < self->keys->len; i++) {
    const KeyChange *change = &g_array_index(self->keys, KeyChange, i);
    if (change->is_axis)
      run_point(self->run, change->key, change->at);
    else
      run_key(self->run, change->key, change->down);
  }
  g_array_set_size(self->keys, 0);
}

static bool has_taken(const WorkerState *self, int64_t microseconds)
{
  return g_get_monotonic_time() - self->since > microseconds;
}

static void play(WorkerState *self)
{
  pass_keys(self);
  const HistoryEntry *caught = run_step_watching(self->run, self->filters[0], self->filters[1]);
  if (caught)
    self->report.caught = entry_copy(caught);
  if (caught || has_taken(self, PLAY_TIME))
    self->goal = run_tick(self->run);
}

static void finish(WorkerState *self)
{
  pass_keys(self);
  self->goal = self->run ? run_tick(self->run) : 0;
  self->playing = false;
  self->owes_report = false;
  self->report.done = self->taken;
  send_report(self);
}

static void work_a_little(WorkerState *self)
{
  if (self->to_load) {
    load(self);
  } else if (!self->run || run_is_at(self->run, self->goal)) {
    finish(self);
  } else if (self->playing && run_is_at(self->run, run_tick(self->run))) {
    play(self);
  } else {
    self->playing = false;
    run_approach(self->run, self->goal);
    if (has_taken(self, PROGRESS_TIME))
      send_report(self);
  }
}

static void worker_state_clear(WorkerState *self)
{
  report_clear(&self->report);
  g_array_unref(self->keys);
  g_clear_pointer(&self->filters[0], filter_unref);
  g_clear_pointer(&self->filters[1], filter_unref);
  g_clear_pointer(&self->to_load, source_unref);
  g_clear_pointer(&self->run, run_free);
}

static void *work(void *data)
{
  PlayerWorker *worker = data;
  WorkerState self = {.worker = worker, .keys = g_array_new(FALSE, FALSE, sizeof(KeyChange))};
  crash_watch(NULL); /* a plugin may crash as it loads, too */
  for (bool quit = false; !quit;) {
    Order *order = pop(worker, &worker->orders, !self.owes_report);
    if (order) {
      /* A key belongs to the tick at which it was typed, not to where a later order leads. */
      if (self.run && !self.to_load && run_is_at(self.run, self.goal))
        pass_keys(&self);
      take(&self, order);
      quit = order->kind == ORDER_QUIT;
      order_free(order);
    } else {
      work_a_little(&self);
    }
  }
  worker_state_clear(&self);
  refcount_release(worker, worker_clear);
  return NULL;
}

/* ---- From the main thread -------------------------------------------------------------------- */

PlayerWorker *worker_new(ReportFunc func, void *data)
{
  PlayerWorker *worker = refcount_alloc(sizeof(PlayerWorker));
  pthread_mutex_init(&worker->lock, NULL);
  pthread_cond_init(&worker->pushed, NULL);
  worker->func = func;
  worker->data = data;
  int fault = pthread_create(&worker->thread, NULL, work, refcount_acquire(worker));
  if (fault)
    g_error("cannot start a thread: %s", g_strerror(fault));
  return worker;
}

uint64_t worker_send(PlayerWorker *worker, Order order)
{
  order.serial = ++worker->sent;
  push(worker, &worker->orders, g_memdup2(&order, sizeof order));
  return order.serial;
}

void worker_stop(PlayerWorker *worker)
{
  worker->func = NULL;
  worker_send(worker, (Order){.kind = ORDER_QUIT});

  int64_t until = g_get_real_time() + STOP_TIME;
  struct timespec deadline = {until / G_USEC_PER_SEC, until % G_USEC_PER_SEC * 1000};
  if (pthread_timedjoin_np(worker->thread, NULL, &deadline) != 0)
    pthread_detach(worker->thread);
  refcount_release(worker, worker_clear);
}
