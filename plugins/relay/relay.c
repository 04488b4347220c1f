/* Passes the hits on a part to its parent. */
#include <carom/plugin.h>

#include <math.h>

typedef struct {
  CaromAmount factor;
} Params;

/* `damage` reads this. It holds the type, since a prop outlasts a change to one that relays
 * nothing.
 */
static void born(CaromCall *call)
{
  carom_set_prop(call, call->self, "relays", carom_type_of(call, call->self));
  carom_decline(call, NULL, 0, 0);
}

static void guard(CaromCall *call)
{
  const Params *with = call->params;

  if (!carom_parent_of(call, call->self)) {
    carom_decline(call, "it had no parent", 0, 0);
    return;
  }

  double factor = carom_amount(call, call->self, with->factor);

  if (factor < 0)
    carom_fail(call, "'factor' is negative: give 0 or more");
  else if (isfinite(call->hit->amount))
    call->hit->amount *= factor;
  call->verdict = CAROM_RELAY;
}

/* clang-format off */
CAROM_PLUGIN(relay,
  .help = "A hit on a part goes to its parent, through the parent's guards",
  .forms = CAROM_FOR,
  .born = born,
  .guard = guard,
  CAROM_PARAMS(Params,
    CAROM_AMOUNT(Params, factor, "1", "0..", "Multiplies each finite hit")));
