/* A few threads that share out numbered tasks. They start at the first job worth sharing. */
#pragma once

#include <stddef.h>

enum { MAX_THREADS = 64 };

typedef struct ThreadPool ThreadPool;

/* `thread` numbers the thread, from 0 for the caller's, so that each can have its own scratch. */
typedef void (*Job)(void *data, size_t task, unsigned thread);

/* At most `threads` threads, the caller's among them; 0 for the usable cores. */
ThreadPool *thread_pool_new(unsigned threads);
void thread_pool_free(ThreadPool *pool);

/* How many threads are worth waking for work on this many objects. */
unsigned thread_pool_size_for(ThreadPool *pool, size_t objects);

/* How many threads may have run tasks, the caller's among them. */
unsigned thread_pool_started(const ThreadPool *pool);

/* Runs each task once, in any order, and returns when all are done. With `threads` of 1 they run
 * in order on the caller's thread. */
void thread_pool_run(ThreadPool *pool, unsigned threads, size_t tasks, Job job, void *data);
