/* Destroys whatever it touches, and cannot be hurt. */
#include <carom/plugin.h>

#include <math.h>

static void configure(CaromCall *call)
{
  carom_declare(call, CAROM_MAKES_KIND, "sun");
}

static void contact(CaromCall *call)
{
  carom_hit(call, call->self, call->other, INFINITY, "sun");
}

static void guard(CaromCall *call)
{
  call->verdict = CAROM_BLOCK;
}

/* clang-format off */
CAROM_PLUGIN(sun,
  .help = "The first side deals an infinite hit on each tick of a contact, and blocks every hit",
  .forms = CAROM_DIRECTED,
  .configure = configure,
  .contact = contact,
  .guard = guard);
