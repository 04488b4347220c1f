/* The keys that were played. A tape never changes, so threads may share it. */
#pragma once

#include <carom/carom.h>

typedef struct {
  int64_t tick;    /* the tick that it is an action of */
  const char *key; /* interned */
  bool down;
} Stroke;

typedef struct {
  size_t count;
  Stroke strokes[]; /* in the order of play */
} Tape;

Tape *tape_new(void);
Tape *tape_ref(Tape *tape);
void tape_unref(Tape *tape);

/* Replaces a tape with one that has a stroke more, after all others up to its tick. */
void tape_add(Tape **tape, Stroke stroke);

/* Replaces a tape with one that has nothing after a tick, and lets go of every key in the next. */
void tape_cut(Tape **tape, int64_t tick);

/* Presses and releases the keys of a world's next tick. */
void tape_press(const Tape *tape, CaromWorld *world);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tape, tape_unref)
