/* Merging sorted runs of contacts into one list, on all threads. */
#pragma once

#include "base/thread-pool.h"
#include "state/contact-list.h"

typedef ARRAY(ContactRun) ContactRuns;

/* The runs to merge, and room to work in. All zeros is ready. */
typedef struct {
  ContactRuns runs;
  ContactRuns parts; /* of each run, for each thread */
  Contacts spare;
} ContactMerger;

/* Fills `merged`, with a contact that is in several runs once. No run may be empty. */
void contact_merger_run(ContactMerger *merger, ThreadPool *pool, Contacts *merged);

void contact_merger_clear(ContactMerger *merger);
