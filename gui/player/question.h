/* Asking, on a thread of its own, why objects or a rule did what they did in a recorded run. */
#pragma once

#include <carom/explain.h>
#include <gio/gio.h>

#include "run/run-state.h"

typedef struct {
  RunState *state; /* of the run to ask about */
  CaromId first, second;
  int64_t tick;  /* or CAROM_WHOLE_RUN */
  uint32_t rule; /* to ask about in place of the objects; or 0 */
} Question;

/* Whether two questions are sure to have one answer. */
bool question_equal(const Question *a, const Question *b);

void question_ask(const Question *question, GCancellable *cancellable, GAsyncReadyCallback done,
                  void *data);
CaromStory *question_finish(GAsyncResult *result, GError **error);
