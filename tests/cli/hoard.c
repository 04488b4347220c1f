/* Keeps state of its own, which no plugin may, in ways that are harder and harder to notice. */
#include <carom/plugin.h>

enum { FOR_EVER, FOR_A_RUN, FROM_TICK_1, UNSEEN };

typedef struct {
  int32_t how;
} Params;

static int calls;

static void born(CaromCall *call)
{
  if (((const Params *)call->params)->how == FOR_A_RUN)
    calls = 0;
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;
  if (with->how == FROM_TICK_1 && call->tick == 1)
    calls = 0;

  calls++;
  if (with->how == UNSEEN)
    carom_set(call, call->self, CAROM_SPIN, calls);
  else if (call->tick <= 4)
    carom_hit(call, call->self, call->self, calls, "count");
}

CAROM_PLUGIN(hoard, .help = "Counts its calls in a static variable", .forms = CAROM_FOR,
             .born = born, .tick = tick,
             CAROM_PARAMS(Params, CAROM_CHOICE(Params, how, "for-ever",
                                               "for-ever|for-a-run|from-tick-1|unseen", "How")));
