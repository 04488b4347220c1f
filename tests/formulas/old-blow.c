/* Hits for an amount, and notes each of a list of them in a counter. */
#include <carom/plugin.h>

typedef struct {
  CaromAmount amount;
  CaromMap counters;
} Params;

static void contact(CaromCall *call)
{
  const Params *with = call->params;
  const CaromAmount *amounts = with->counters.values;

  if (!call->begins)
    return;
  for (uint64_t i = 0; i < with->counters.count; i++)
    carom_add(call, with->counters.keys[i], carom_amount(call, call->other, amounts[i]));
  carom_hit(call, call->self, call->other, carom_amount(call, call->self, with->amount), "blow");
}

/* clang-format off */
CAROM_PLUGIN(old_blow,
  .forms = CAROM_DIRECTED,
  .contact = contact,
  CAROM_PARAMS(Params,
    CAROM_AMOUNT(Params, amount, "1", "0..10", "Health to take"),
    CAROM_PARAM(Params, counters, AMOUNT, CAROM_KEYED, CAROM_COUNTER, NULL, NULL,
                "Amounts of the second side")));
