/* A few threads that share out numbered tasks. They start at the first job worth sharing. */
#pragma once

#include <stddef.h>

enum { MAX_HANDS = 64 };

typedef struct Crew Crew;

/* `hand` numbers the thread, from 0 for the caller's, so that each can have its own scratch. */
typedef void (*Job)(void *data, size_t task, unsigned hand);

/* At most `hands` threads, the caller's among them; 0 for the usable cores. */
Crew *crew_new(unsigned hands);
void crew_free(Crew *crew);

/* How many hands are worth waking for work on this many objects. */
unsigned crew_hands_for(Crew *crew, size_t objects);

/* Runs each task once, in any order, and returns when all are done. With `hands` of 1 they run
 * in order on the caller's thread. */
void crew_run(Crew *crew, unsigned hands, size_t tasks, Job job, void *data);
