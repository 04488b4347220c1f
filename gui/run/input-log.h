/* The keys and axes that were played. An input log never changes, so threads may share it. */
#pragma once

#include <carom/carom.h>

typedef struct {
  int64_t tick;    /* the tick that it is an action of */
  const char *key; /* interned */
  bool down;
  bool is_axis; /* it is down at `at` */
  CaromVec at;
} KeyChange;

typedef struct {
  size_t count;
  KeyChange changes[]; /* in the order of play */
} InputLog;

InputLog *input_log_new(void);
InputLog *input_log_ref(InputLog *inputs);
void input_log_unref(InputLog *inputs);

/* Replaces an input log with one that has a change more, after all others up to its tick. */
void input_log_add(InputLog **inputs, KeyChange change);

/* Replaces an input log with one that has nothing after a tick, and lets go of every key in the
 * next. */
void input_log_cut(InputLog **inputs, int64_t tick);

/* Whether anything changes later than the tick after this one. */
bool input_log_goes_on(const InputLog *inputs, int64_t tick);

/* Gives a world the input of its next tick. */
void input_log_press(const InputLog *inputs, CaromWorld *world);

/* Releases the keys that it has down at a world's tick. False if there are none. */
bool input_log_let_go(const InputLog *inputs, CaromWorld *world);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(InputLog, input_log_unref)
