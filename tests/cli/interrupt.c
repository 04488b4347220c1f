/* Presses Ctrl-C at a known moment. */
#include <carom/plugin.h>
#include <signal.h>

static void pulse(CaromCall *call)
{
  if (call->tick == 3)
    raise(SIGINT);
}

CAROM_PLUGIN(interrupt, .help = "Raises SIGINT in tick 3", .forms = CAROM_FOR, .pulse = pulse);
