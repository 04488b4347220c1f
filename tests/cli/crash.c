/* Crashes, exits or hangs, in the way and at the time that a test asks for. */
#include <carom/plugin.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BY_POINTER, BY_ABORT, BY_RECURSION, IN_CONFIGURE, BY_EXIT, BY_QUICK_EXIT, BY_HANGING };

typedef struct {
  int32_t how;
  bool early;
} Params;

static int *volatile nowhere;

static int descend(const volatile char *above)
{
  volatile char frame[1024] = {0};
  frame[0] = above[0];
  return nowhere ? 0 : descend(frame) + frame[1];
}

static void hang(void)
{
  fputs("hanging\n", stderr);
  while (!nowhere)
    nanosleep(&(struct timespec){.tv_sec = 1}, NULL);
}

static void misbehave(int32_t how)
{
  if (how == BY_ABORT)
    abort();
  if (how == BY_EXIT)
    exit(0);
  if (how == BY_QUICK_EXIT)
    quick_exit(0);
  if (how == BY_HANGING)
    hang();
  *nowhere = how == BY_RECURSION ? descend("") : 1;
}

static void configure(CaromCall *call)
{
  const Params *with = call->params;
  if (with->early || with->how == IN_CONFIGURE)
    misbehave(with->how);
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;
  *(bool *)call->rule_state = true; /* so that a save has something to resume */
  if (call->tick >= 3)
    misbehave(with->how);
}

static void resume(CaromCall *call)
{
  const Params *with = call->params;
  misbehave(with->how);
}

CAROM_PLUGIN(crash, .help = "Crashes in tick 3", .forms = CAROM_FOR, .configure = configure,
             .tick = tick, .resume = resume, .rule_size = sizeof(bool),
             CAROM_PARAMS(Params,
                          CAROM_CHOICE(Params, how, "pointer",
                                       "pointer|abort|recursion|configure|exit|quick-exit|hang",
                                       "How"),
                          CAROM_BOOL(Params, early, false, "In `configure` instead")));
