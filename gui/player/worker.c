#include "worker.h"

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
  Interest interest;
  Source *to_load;
  int64_t goal;
  bool playing;
  Filter *filters[2];
  GArray *keys; /* Strokes that wait for the end of a seek */

  uint64_t taken;
  bool owes_report;
  int64_t since; /* the last report, or the start of the work in hand */
  Report report; /* the next, so far */
} Job;

typedef struct {
  Worker *worker;
  Report report;
} Delivery;

static void order_free(void *data)
{
  Order *order = data;
  g_clear_pointer(&order->source, source_unref);
  g_clear_pointer(&order->filters[0], filter_unref);
  g_clear_pointer(&order->filters[1], filter_unref);
  g_free(order);
}

static void report_clear(Report *report)
{
  g_clear_pointer(&report->moment, moment_unref);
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

static void send_report(Job *job)
{
  Delivery *delivery = g_new(Delivery, 1);
  *delivery = (Delivery){g_atomic_rc_box_acquire(job->worker), job->report};
  delivery->report.taken = job->taken;
  delivery->report.moment = job->run ? run_moment(job->run) : NULL;
  job->report = (Report){.done = job->report.done};
  job->since = g_get_monotonic_time();
  g_idle_add_full(G_PRIORITY_DEFAULT, deliver, delivery, NULL);
}

/* ---- Taking orders --------------------------------------------------------------------------- */

static void aim(Job *job, int64_t tick)
{
  /* A step forward keeps the keys down, so that one can play a tick at a time. */
  if (job->run && tick != job->goal + 1) {
    g_array_set_size(job->keys, 0);
    run_let_go(job->run);
  }
  job->goal = tick;
  job->playing = false;
}

static void take_load(Job *job, Order *order)
{
  g_clear_pointer(&job->to_load, source_unref);
  job->to_load = g_steal_pointer(&order->source);
  job->playing = false;
  if (order->kind == ORDER_OPEN) {
    g_clear_pointer(&job->run, run_free);
    report_clear(&job->report);
    job->goal = 0;
  }
}

static void take_play(Job *job, Order *order)
{
  for (size_t i = 0; i < G_N_ELEMENTS(job->filters); i++) {
    g_clear_pointer(&job->filters[i], filter_unref);
    job->filters[i] = g_steal_pointer(&order->filters[i]);
  }
  job->goal = order->tick;
  job->playing = true;
}

static void take(Job *job, Order *order)
{
  if (!job->owes_report)
    job->since = g_get_monotonic_time();
  job->owes_report = true;
  job->taken = order->serial;

  switch (order->kind) {
  case ORDER_OPEN:
  case ORDER_RELOAD:
    take_load(job, order);
    break;
  case ORDER_SEEK:
    aim(job, order->tick);
    break;
  case ORDER_PLAY:
    take_play(job, order);
    break;
  case ORDER_HALT:
    aim(job, job->run ? run_tick(job->run) : 0);
    break;
  case ORDER_RESTART:
    aim(job, 0);
    if (job->run)
      run_forget_play(job->run);
    break;
  case ORDER_KEY:
    g_array_append_vals(job->keys, &(Stroke){.key = order->key, .down = order->down}, 1);
    break;
  case ORDER_INTEREST:
    job->interest = order->interest;
    if (job->run)
      run_set_interest(job->run, &job->interest);
    break;
  case ORDER_QUIT:
    break;
  }
}

/* ---- Working --------------------------------------------------------------------------------- */

static void load(Job *job)
{
  report_clear(&job->report);
  job->report.tried = g_steal_pointer(&job->to_load);
  Run *run = run_new(job->report.tried, job->run, &job->interest, &job->report.error);
  if (run) {
    g_clear_pointer(&job->run, run_free);
    job->run = run;
  }
}

static void pass_keys(Job *job)
{
  for (guint i = 0; job->run && i < job->keys->len; i++) {
    const Stroke *stroke = &g_array_index(job->keys, Stroke, i);
    run_key(job->run, stroke->key, stroke->down);
  }
  g_array_set_size(job->keys, 0);
}

static bool has_taken(const Job *job, int64_t microseconds)
{
  return g_get_monotonic_time() - job->since > microseconds;
}

static void play(Job *job)
{
  pass_keys(job);
  const Entry *caught = run_step_watching(job->run, job->filters[0], job->filters[1]);
  if (caught)
    job->report.caught = entry_copy(caught);
  if (caught || has_taken(job, PLAY_TIME))
    job->goal = run_tick(job->run);
}

static void finish(Job *job)
{
  pass_keys(job);
  job->goal = job->run ? run_tick(job->run) : 0;
  job->playing = false;
  job->owes_report = false;
  job->report.done = job->taken;
  send_report(job);
}

static void work_a_little(Job *job)
{
  if (job->to_load) {
    load(job);
  } else if (!job->run || run_is_at(job->run, job->goal)) {
    finish(job);
  } else if (job->playing && run_is_at(job->run, run_tick(job->run))) {
    play(job);
  } else {
    job->playing = false;
    run_approach(job->run, job->goal);
    if (has_taken(job, PROGRESS_TIME))
      send_report(job);
  }
}

static void job_clear(Job *job)
{
  report_clear(&job->report);
  g_array_unref(job->keys);
  g_clear_pointer(&job->filters[0], filter_unref);
  g_clear_pointer(&job->filters[1], filter_unref);
  g_clear_pointer(&job->to_load, source_unref);
  g_clear_pointer(&job->run, run_free);
}

static void *work(void *data)
{
  Worker *worker = data;
  Job job = {.worker = worker, .keys = g_array_new(FALSE, FALSE, sizeof(Stroke))};
  for (bool quit = false; !quit;) {
    Order *order =
        job.owes_report ? g_async_queue_try_pop(worker->orders) : g_async_queue_pop(worker->orders);
    if (order) {
      /* A key belongs to the tick at which it was typed, not to where a later order leads. */
      if (job.run && !job.to_load && run_is_at(job.run, job.goal))
        pass_keys(&job);
      take(&job, order);
      quit = order->kind == ORDER_QUIT;
      order_free(order);
    } else {
      work_a_little(&job);
    }
  }
  job_clear(&job);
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
