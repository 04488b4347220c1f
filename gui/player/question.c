#include "player/question.h"

#include "cli/shared/crash.h"

/* What keys will do is not known, so the whole of a game is as much as has been played. */
static int64_t horizon(const RunState *state)
{
  if (state->inputs->count == 0 && state->last_tick != CAROM_ENDLESS)
    return -1;
  return carom_frame_info(state->furthest)->tick;
}

bool question_equal(const Question *a, const Question *b)
{
  return a->state && b->state && a->state->scenario == b->state->scenario &&
         a->state->inputs == b->state->inputs && horizon(a->state) == horizon(b->state) &&
         a->first == b->first && a->second == b->second && a->tick == b->tick && a->rule == b->rule;
}

static void prepare(CaromWorld *world, void *task)
{
  const Question *question = g_task_get_task_data(task);
  crash_watch(world);
  source_prepare(question->state->source, world, NULL); /* it did not fail for the run itself */
  if (horizon(question->state) >= 0)
    carom_world_set_ticks(world, horizon(question->state));
}

static gboolean before_tick(CaromWorld *world, void *task)
{
  const Question *question = g_task_get_task_data(task);
  input_log_press(question->state->inputs, world);
  return !g_cancellable_is_cancelled(g_task_get_cancellable(task));
}

static void answer(GTask *task, void *object, void *data, GCancellable *cancellable)
{
  const Question *question = data;
  CaromReplay replay = {question->state->scenario, prepare, before_tick, task};
  GError *error = NULL;
  CaromStory *story =
      question->rule
          ? carom_explain_rule_number(&replay, question->rule, question->tick, &error)
          : carom_explain_ids(&replay, question->first, question->second, question->tick, &error);
  crash_watch(NULL);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_pointer(task, story, (GDestroyNotify)carom_story_free);
}

static void question_free(void *question)
{
  run_state_unref(((Question *)question)->state);
  g_free(question);
}

void question_ask(const Question *question, GCancellable *cancellable, GAsyncReadyCallback done,
                  void *data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, done, data);
  run_state_ref(question->state);
  g_task_set_task_data(task, g_memdup2(question, sizeof *question), question_free);
  g_task_run_in_thread(task, answer);
}

CaromStory *question_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
