/* On pthreads and C11 atomics, which ThreadSanitizer understands, as it does not GLib's locks. */
#include "base/crew.h"

#include <glib.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>

enum {
  OBJECTS_WORTH_SHARING = 8192,
  /* Jobs come in quick runs, and waking a sleeper takes as long as a small one does. */
  LINGER_MICROSECONDS = 1000,
};

typedef struct {
  Crew *crew;
  unsigned number;
  pthread_t thread;
} Hand;

struct Crew {
  unsigned size, hired; /* neither changes while a job runs */
  Hand hands[MAX_HANDS];

  /* A thread reads these only once it has claimed a task, and so before the job can end. */
  Job job;
  void *data;
  size_t tasks;

  atomic_size_t unclaimed, unfinished;
  atomic_bool dismissed;
  pthread_mutex_t lock;
  pthread_cond_t called;
};

static unsigned usable_cores(void)
{
#ifdef CPU_COUNT
  cpu_set_t allowed;

  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return (unsigned)CPU_COUNT(&allowed);
#endif
  return g_get_num_processors();
}

static void work(Crew *crew, unsigned hand)
{
  for (size_t left = atomic_load(&crew->unclaimed); left > 0;) {
    if (!atomic_compare_exchange_weak(&crew->unclaimed, &left, left - 1))
      continue;
    crew->job(crew->data, crew->tasks - left, hand);
    atomic_fetch_sub(&crew->unfinished, 1);
    left = atomic_load(&crew->unclaimed);
  }
}

static bool is_idle(Crew *crew)
{
  return atomic_load(&crew->unclaimed) == 0 && !atomic_load(&crew->dismissed);
}

static void wait_for_work(Crew *crew)
{
  for (gint64 until = g_get_monotonic_time() + LINGER_MICROSECONDS; is_idle(crew); sched_yield()) {
    if (g_get_monotonic_time() < until)
      continue;
    pthread_mutex_lock(&crew->lock);
    while (is_idle(crew))
      pthread_cond_wait(&crew->called, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
  }
}

static void *serve(void *data)
{
  Hand *hand = data;

  while (!atomic_load(&hand->crew->dismissed)) {
    work(hand->crew, hand->number);
    wait_for_work(hand->crew);
  }
  return NULL;
}

static void call_all(Crew *crew)
{
  pthread_mutex_lock(&crew->lock);
  pthread_cond_broadcast(&crew->called);
  pthread_mutex_unlock(&crew->lock);
}

/* If the system refuses a thread, the rest do its share. */
static void hire(Crew *crew)
{
  sigset_t all, before;

  sigfillset(&all); /* signals are the program's business */
  pthread_sigmask(SIG_SETMASK, &all, &before);
  for (; crew->hired + 1 < crew->size; crew->hired++) {
    Hand *hand = &crew->hands[crew->hired];

    *hand = (Hand){.crew = crew, .number = crew->hired + 1};
    if (pthread_create(&hand->thread, NULL, serve, hand) != 0)
      break;
  }
  crew->size = crew->hired + 1;
  pthread_sigmask(SIG_SETMASK, &before, NULL);
}

Crew *crew_new(unsigned hands)
{
  Crew *crew = g_new0(Crew, 1);

  crew->size = MIN(hands, MAX_HANDS);
  pthread_mutex_init(&crew->lock, NULL);
  pthread_cond_init(&crew->called, NULL);
  return crew;
}

void crew_free(Crew *crew)
{
  atomic_store(&crew->dismissed, true);
  call_all(crew);
  for (unsigned i = 0; i < crew->hired; i++)
    pthread_join(crew->hands[i].thread, NULL);
  pthread_mutex_destroy(&crew->lock);
  pthread_cond_destroy(&crew->called);
  g_free(crew);
}

unsigned crew_hands_for(Crew *crew, size_t objects)
{
  if (objects < OBJECTS_WORTH_SHARING)
    return 1;
  if (crew->size == 0) {
    unsigned cores = usable_cores();

    crew->size = CLAMP(cores, 1, MAX_HANDS);
  }
  if (crew->hired + 1 < crew->size)
    hire(crew);
  return crew->size;
}

void crew_run(Crew *crew, unsigned hands, size_t tasks, Job job, void *data)
{
  if (hands == 1 || tasks <= 1) {
    for (size_t task = 0; task < tasks; task++)
      job(data, task, 0);
    return;
  }

  crew->job = job;
  crew->data = data;
  crew->tasks = tasks;
  atomic_store(&crew->unfinished, tasks);
  atomic_store(&crew->unclaimed, tasks);
  call_all(crew);
  work(crew, 0);
  while (atomic_load(&crew->unfinished) > 0)
    sched_yield();
}
