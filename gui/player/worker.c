#include "player/worker.h"

/* In microseconds: how long an ORDER_PLAY may take, how often a seek shows how far it has got, and
 * how long closing waits for the thread. */
enum { PLAY_TIME = 40000, PROGRESS_TIME = 250000, STOP_TIME = 1000000 };

struct Worker {
  GAsyncQueue *orders;
  GAsyncQueue *farewell;

  /* The main thread's. */
  GThread *thread;
  uint64_t sent;
  ReportFunc func;
  void *data;
};

/* All that the thread itself knows. */
typedef struct {
  Worker *worker;
  Run *run;
  ViewOptions options;
  RunSource *to_load;
  int64_t goal;
  bool playing;
  EventFilter *filters[2];
  GArray *keys; /* KeyChanges that wait for the end of a seek */

  uint64_t taken;
  bool owes_report;
  int64_t since;       /* the last report, or the start of the work in hand */
  WorkerReport report; /* the next, so far */
} WorkerState;

typedef struct {
  Worker *worker;
  WorkerReport report;
} Delivery;

static void order_free(void *data)
{
  Order *order = data;
  g_clear_pointer(&order->source, source_unref);
  g_clear_pointer(&order->filters[0], filter_unref);
  g_clear_pointer(&order->filters[1], filter_unref);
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
  Worker *worker = data;
  g_async_queue_unref(worker->orders);
  g_async_queue_unref(worker->farewell);
}

/* ---- Reporting ------------------------------------------------------------------------------- */

static gboolean deliver(void *data)
{
  Delivery *delivery = data;
  if (delivery->worker->func)
    delivery->worker->func(&delivery->report, delivery->worker->data);
  report_clear(&delivery->report);
  g_atomic_rc_box_release_full(delivery->worker, worker_clear);
  g_free(delivery);
  return G_SOURCE_REMOVE;
}

static void send_report(WorkerState *self)
{
  Delivery *delivery = g_new(Delivery, 1);
  *delivery = (Delivery){g_atomic_rc_box_acquire(self->worker), self->report};
  delivery->report.taken = self->taken;
  delivery->report.state = self->run ? run_get_state(self->run) : NULL;
  self->report = (WorkerReport){.done = self->report.done};
  self->since = g_get_monotonic_time();
  g_idle_add_full(G_PRIORITY_DEFAULT, deliver, delivery, NULL);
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
    g_array_append_vals(self->keys, &(KeyChange){.key = order->key, .down = order->down}, 1);
    break;
  case ORDER_OPTIONS:
    self->options = order->options;
    if (self->run)
      run_set_options(self->run, &self->options);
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
  Run *run = run_new(self->report.tried, self->run, &self->options, &self->report.error);
  if (run) {
    g_clear_pointer(&self->run, run_free);
    self->run = run;
  }
}

static void pass_keys(WorkerState *self)
{
  for (guint i = 0; self->run && i < self->keys->len; i++) {
    const KeyChange *change = &g_array_index(self->keys, KeyChange, i);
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
  Worker *worker = data;
  WorkerState self = {.worker = worker, .keys = g_array_new(FALSE, FALSE, sizeof(KeyChange))};
  for (bool quit = false; !quit;) {
    Order *order = self.owes_report ? g_async_queue_try_pop(worker->orders)
                                    : g_async_queue_pop(worker->orders);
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
  g_async_queue_push(worker->farewell, worker);
  g_atomic_rc_box_release_full(worker, worker_clear);
  return NULL;
}

/* ---- From the main thread -------------------------------------------------------------------- */

Worker *worker_new(ReportFunc func, void *data)
{
  Worker *worker = g_atomic_rc_box_new0(Worker);
  worker->orders = g_async_queue_new_full(order_free);
  worker->farewell = g_async_queue_new();
  worker->func = func;
  worker->data = data;
  worker->thread = g_thread_new("player", work, g_atomic_rc_box_acquire(worker));
  return worker;
}

uint64_t worker_send(Worker *worker, Order order)
{
  order.serial = ++worker->sent;
  g_async_queue_push(worker->orders, g_memdup2(&order, sizeof order));
  return order.serial;
}

void worker_stop(Worker *worker)
{
  worker->func = NULL;
  worker_send(worker, (Order){.kind = ORDER_QUIT});
  if (g_async_queue_timeout_pop(worker->farewell, STOP_TIME))
    g_thread_join(worker->thread);
  else
    g_thread_unref(worker->thread);
  g_atomic_rc_box_release_full(worker, worker_clear);
}
