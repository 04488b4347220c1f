/* A plugin for the viewer's tests. It is built twice, with different GAINs, to stand for a rebuild.
 */
#include <carom/plugin.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
  const char *key, *gate;
  double speed;
  int64_t stall_at, fail_at, crash_at;
  bool backward;
  int32_t axis;
} Params;

/* A tick that is as slow as a test needs: it makes the file `gate`, and lasts until that is gone.
 */
static void stall(const char *gate)
{
  FILE *file = fopen(gate, "w");
  if (file)
    fclose(file);
  while (access(gate, F_OK) == 0)
    usleep(2000);
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;
  if (call->tick == with->stall_at)
    stall(with->gate);
  if (call->tick == with->fail_at)
    carom_fail(call, "the probe gave up");
  if (call->tick == with->crash_at)
    abort();
  if (!(carom_key(call, with->key) & CAROM_KEY_HELD))
    return;

  double by = GAIN * (with->backward ? -with->speed : with->speed);
  carom_push(call, call->self, with->axis == 0 ? (CaromVec){by, 0} : (CaromVec){0, by});
}

CAROM_PLUGIN(probe, .help = "Moves while a key is <held> & can stall", .forms = CAROM_FOR,
             .tick = tick,
             CAROM_PARAMS(Params, CAROM_TEXT(Params, key, "right", CAROM_KEY, "The key"),
                          CAROM_NUMBER(Params, speed, "0.5", "0..10", "How far in a tick"),
                          CAROM_BOOL(Params, backward, "false", "Whether to go the other way"),
                          CAROM_CHOICE(Params, axis, "x", "x|y", "Which way"),
                          CAROM_TEXT(Params, gate, NULL, CAROM_NO_ROLE, "A file to wait on"),
                          CAROM_INTEGER(Params, stall_at, NULL, "1..", "The tick that waits"),
                          CAROM_INTEGER(Params, fail_at, NULL, "1..", "The tick that fails"),
                          CAROM_INTEGER(Params, crash_at, NULL, "1..", "The tick that crashes")));
