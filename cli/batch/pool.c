#include "batch/pool.h"

#include <glib.h>
#include <pthread.h>
#include <sched.h>

/* How far each thread may get ahead of a slow job. */
enum { SLOTS_PER_THREAD = 128 };

typedef struct {
  const Pool *pool;
  pthread_mutex_t lock;
  pthread_cond_t moved;
  void **slots; /* a ring of the results that wait for earlier ones */
  uint64_t slot_count, started, taken;
  bool stopped;
} Queue;

static bool claim_job(Queue *queue, uint64_t *job)
{
  while (!queue->stopped && queue->started - queue->taken == queue->slot_count)
    pthread_cond_wait(&queue->moved, &queue->lock);
  if (queue->stopped || queue->started == queue->pool->count)
    return false;
  *job = queue->started++;
  return true;
}

/* Whoever finishes the oldest job hands on all that is ready, so no thread waits only to write. */
static void hand_in(Queue *queue, uint64_t job, void *result)
{
  queue->slots[job % queue->slot_count] = result;
  queue->stopped |= !result;
  while (!queue->stopped && queue->slots[queue->taken % queue->slot_count]) {
    void *oldest = g_steal_pointer(&queue->slots[queue->taken % queue->slot_count]);

    if (queue->pool->take(oldest, queue->pool->data))
      queue->taken++;
    else
      queue->stopped = true;
  }
  pthread_cond_broadcast(&queue->moved);
}

static void *work(void *data)
{
  Queue *queue = data;

  pthread_mutex_lock(&queue->lock);
  for (uint64_t job; claim_job(queue, &job);) {
    pthread_mutex_unlock(&queue->lock);
    void *result = queue->pool->work(job, queue->pool->data);
    pthread_mutex_lock(&queue->lock);
    hand_in(queue, job, result);
  }
  pthread_mutex_unlock(&queue->lock);
  return NULL;
}

uint64_t pool_run(const Pool *pool)
{
  unsigned threads = (unsigned)MAX(MIN(pool->threads, pool->count), 1), helpers = 0;
  g_autofree pthread_t *ids = g_new(pthread_t, threads);
  g_autofree void **slots = g_new0(void *, (size_t)threads *SLOTS_PER_THREAD);
  Queue queue = {pool, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, slots,
                 (uint64_t)threads * SLOTS_PER_THREAD};

  while (helpers + 1 < threads && pthread_create(&ids[helpers], NULL, work, &queue) == 0)
    helpers++;
  work(&queue);
  while (helpers > 0)
    pthread_join(ids[--helpers], NULL);
  for (uint64_t i = 0; i < queue.slot_count; i++)
    if (slots[i])
      pool->discard(slots[i]);
  return queue.taken;
}

unsigned pool_usable_cores(void)
{
  cpu_set_t cores;

  if (sched_getaffinity(0, sizeof cores, &cores) == 0)
    return (unsigned)CPU_COUNT(&cores);
  return g_get_num_processors();
}
