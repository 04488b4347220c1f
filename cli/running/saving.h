/* Where `carom run` begins and what it leaves: --load and --save. */
#pragma once

#include "common/output.h"
#include "running/playthrough.h"

typedef struct {
  char *load_path, *save_path; /* the flags, or NULL */
  Output *output;
} Saving;

/* Resumes a playthrough that has not started, if that was asked for. `outputs` are the paths of the
 * run's other files, each of which may be NULL. False once it has said what is wrong. */
bool saving_load(const Saving *saving, Playthrough *play, const char *const *outputs,
                 size_t output_count);

/* Opens the file to save to, if there is one. `log` may be NULL. False as above. */
bool saving_open(Saving *saving, const CaromScenario *scenario, const Output *log);

/* Saves the world, and puts the file in its place. False as above. */
bool saving_close(Saving *saving, const Playthrough *play);

void saving_clear(Saving *saving);
