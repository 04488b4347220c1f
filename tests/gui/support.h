/* What the viewer's tests share. Each runs in a scratch folder that has range.yaml, and the plugin
 * `probe` in plugins/. */
#pragma once

#include "run/run-state.h"

/* The objects of range.yaml. */
enum { MARK = 1, CART, FIRST_SHOT, SECOND_SHOT, THIRD_SHOT };

/* Runs the main loop until something holds. */
#define WAIT_UNTIL(condition)                                                                      \
  for (gint64 began = g_get_monotonic_time();                                                      \
       keep_waiting(began, condition, G_STRLOC ": " #condition);)                                  \
  continue

bool keep_waiting(gint64 began, bool done, const char *awaited);

/* Adds a test, which is run in a scratch folder of its own. */
void add_test(const char *path, void (*test)(void));

/* A source for range.yaml, with settings up to a NULL. */
G_GNUC_NULL_TERMINATED RunSource *range_source(const char *setting, ...);

void write_file(const char *path, const char *text);

/* Replaces some text, which must be there, in range.yaml. */
void edit_range(const char *old, const char *new);

/* Puts one of the two builds of `probe` in plugins/. */
void install_probe(int gain);

/* What a program printed. It must succeed. The main loop turns meanwhile. */
char *run_program(const char *const *argv);

CaromVec position_in(const CaromFrame *frame, CaromId id);

/* Checks that `carom run` passes a file and ends as a frame of range.yaml does. */
void assert_replays(const char *path, const CaromFrame *frame);

#define assert_has(text, part)                                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!strstr(text, part))                                                                       \
      g_error("%s: no \"%s\" in:\n%s", G_STRLOC, part, text);                                      \
  }                                                                                                \
  G_STMT_END
