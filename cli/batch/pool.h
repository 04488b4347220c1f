/* Doing numbered jobs on several threads, and taking their results in order, in bounded memory. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint64_t count;
  unsigned threads;

  /* Does a job, on any thread. NULL stops the pool. */
  void *(*work)(uint64_t job, void *data);

  /* Takes over a result: in order, and on one thread at a time. False stops the pool. */
  bool (*take)(void *result, void *data);

  /* Frees a result that came too late to be taken. */
  void (*discard)(void *result);

  void *data;
} Pool;

/* Returns how many results were taken. The calling thread is one of those that work. */
uint64_t pool_run(const Pool *pool);

/* How many cores this process may use. */
unsigned pool_usable_cores(void);
