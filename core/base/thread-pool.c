/* On pthreads and C11 atomics, which ThreadSanitizer understands, as it does not GLib's locks. */
#include "base/thread-pool.h"

#include "base/platform.h"

#include <glib.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <unistd.h>

enum {
  OBJECTS_WORTH_SHARING = 8192,
  /* Jobs come in quick runs, and waking a sleeper takes as long as a small one does. */
  LINGER_MICROSECONDS = 1000,
};

typedef struct {
  ThreadPool *pool;
  unsigned number;
  pthread_t thread;
} Worker;

struct ThreadPool {
  unsigned size, started; /* neither changes while a job runs */
  Worker workers[MAX_THREADS];
  pid_t process; /* that started them */

  /* A thread reads these only once it has claimed a task, and so before the job can end. */
  Job job;
  void *data;
  size_t tasks;

  atomic_size_t unclaimed, unfinished;
  atomic_bool stopping;
  pthread_mutex_t lock;
  pthread_cond_t woken;
};

static void work(ThreadPool *pool, unsigned thread)
{
  for (size_t left = atomic_load(&pool->unclaimed); left > 0;) {
    if (!atomic_compare_exchange_weak(&pool->unclaimed, &left, left - 1))
      continue;
    pool->job(pool->data, pool->tasks - left, thread);
    atomic_fetch_sub(&pool->unfinished, 1);
    left = atomic_load(&pool->unclaimed);
  }
}

static bool is_idle(ThreadPool *pool)
{
  return atomic_load(&pool->unclaimed) == 0 && !atomic_load(&pool->stopping);
}

static void wait_for_work(ThreadPool *pool)
{
  for (gint64 until = g_get_monotonic_time() + LINGER_MICROSECONDS; is_idle(pool); sched_yield()) {
    if (g_get_monotonic_time() < until)
      continue;
    pthread_mutex_lock(&pool->lock);
    while (is_idle(pool))
      pthread_cond_wait(&pool->woken, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
  }
}

static void *serve(void *data)
{
  Worker *worker = data;

  while (!atomic_load(&worker->pool->stopping)) {
    work(worker->pool, worker->number);
    wait_for_work(worker->pool);
  }
  return NULL;
}

static void wake_all(ThreadPool *pool)
{
  pthread_mutex_lock(&pool->lock);
  pthread_cond_broadcast(&pool->woken);
  pthread_mutex_unlock(&pool->lock);
}

/* If the system refuses a thread, the rest do its share. */
static void start_workers(ThreadPool *pool)
{
  sigset_t all, before;

  pool->process = getpid();
  sigfillset(&all); /* signals are the program's business */
  pthread_sigmask(SIG_SETMASK, &all, &before);
  for (; pool->started + 1 < pool->size; pool->started++) {
    Worker *worker = &pool->workers[pool->started];

    *worker = (Worker){.pool = pool, .number = pool->started + 1};
    if (pthread_create(&worker->thread, NULL, serve, worker) != 0)
      break;
  }
  pool->size = pool->started + 1;
  pthread_sigmask(SIG_SETMASK, &before, NULL);
}

ThreadPool *thread_pool_new(unsigned threads)
{
  ThreadPool *pool = g_new0(ThreadPool, 1);

  pool->size = MIN(threads, MAX_THREADS);
  pthread_mutex_init(&pool->lock, NULL);
  pthread_cond_init(&pool->woken, NULL);
  return pool;
}

/* A child of fork() has none of the workers, and waking them or waiting for them would hang. */
static void forget_workers_if_forked(ThreadPool *pool)
{
  if (pool->started == 0 || pool->process == getpid())
    return;
  pool->started = 0;
  pthread_mutex_init(&pool->lock, NULL);
  pthread_cond_init(&pool->woken, NULL);
}

void thread_pool_free(ThreadPool *pool)
{
  forget_workers_if_forked(pool);
  atomic_store(&pool->stopping, true);
  wake_all(pool);
  for (unsigned i = 0; i < pool->started; i++)
    pthread_join(pool->workers[i].thread, NULL);
  pthread_mutex_destroy(&pool->lock);
  pthread_cond_destroy(&pool->woken);
  g_free(pool);
}

unsigned thread_pool_size_for(ThreadPool *pool, size_t objects)
{
  if (objects < OBJECTS_WORTH_SHARING)
    return 1;
  forget_workers_if_forked(pool);
  if (pool->size == 0) {
    unsigned cores = platform_usable_cores();

    pool->size = CLAMP(cores, 1, MAX_THREADS);
  }
  if (pool->started + 1 < pool->size)
    start_workers(pool);
  return pool->size;
}

unsigned thread_pool_started(const ThreadPool *pool)
{
  return pool->started + 1;
}

void thread_pool_run(ThreadPool *pool, unsigned threads, size_t tasks, Job job, void *data)
{
  if (threads == 1 || tasks <= 1) {
    for (size_t task = 0; task < tasks; task++)
      job(data, task, 0);
    return;
  }

  pool->job = job;
  pool->data = data;
  pool->tasks = tasks;
  atomic_store(&pool->unfinished, tasks);
  atomic_store(&pool->unclaimed, tasks);
  wake_all(pool);
  work(pool, 0);
  while (atomic_load(&pool->unfinished) > 0)
    sched_yield();
}
