/* Turns what a terminal sends into keys. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  KEY_ACTION_TYPED, /* it went down, or repeated; the terminal will not say when it comes up */
  KEY_ACTION_DOWN,
  KEY_ACTION_REPEAT,
  KEY_ACTION_UP,
} KeyAction;

typedef struct {
  /* A character in lower case, a word such as "left", "space" or "escape", or one like "ctrl-c" */
  char name[12];
  KeyAction action;
} Key;

typedef struct {
  GString *bytes;      /* that have come and are not yet read */
  int64_t stuck_since; /* when they were first found to end in half a sequence, or 0 */
  bool has_key_ups;
} Keyboard;

/* Takes the next key out of the bytes. FALSE if there is no whole one. `now` is in microseconds. */
bool keys_next(Keyboard *keyboard, int64_t now, Key *key);
