/* Crashes before Carom has seen its descriptor. */
#include <carom/plugin.h>

static int *volatile nowhere;

__attribute__((constructor)) static void load(void)
{
  *nowhere = 1;
}

CAROM_PLUGIN(crash_on_load, .help = "Crashes as it loads", .forms = CAROM_FOR);
