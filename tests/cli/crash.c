/* Crashes in the way and at the time that a test asks for. */
#include <carom/plugin.h>
#include <stdlib.h>

enum { BY_POINTER, BY_ABORT, BY_RECURSION, IN_CONFIGURE };

typedef struct {
  int32_t how;
} Params;

static int *volatile nowhere;

static int descend(const volatile char *above)
{
  volatile char frame[1024] = {0};
  frame[0] = above[0];
  return nowhere ? 0 : descend(frame) + frame[1];
}

static void configure(CaromCall *call)
{
  if (((const Params *)call->params)->how == IN_CONFIGURE)
    *nowhere = 1;
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;
  if (call->tick < 3)
    return;
  if (with->how == BY_ABORT)
    abort();
  *nowhere = with->how == BY_RECURSION ? descend("") : 1;
}

CAROM_PLUGIN(crash, .help = "Crashes in tick 3", .forms = CAROM_FOR, .configure = configure,
             .tick = tick,
             CAROM_PARAMS(Params, CAROM_CHOICE(Params, how, "pointer",
                                               "pointer|abort|recursion|configure", "How")));
