/* Refuses contacts, so that no rule of the pair sees them. */
#include <carom/plugin.h>

enum { ALWAYS, OWNER, TEAM };

typedef struct {
  int32_t if_;
  int64_t first;
} Params;

static bool are_teammates(CaromCall *call)
{
  CaromName team = carom_team_of(call, call->self);

  return team && team == carom_team_of(call, call->other);
}

/* NULL if it is to be refused. */
static const char *why_admit(CaromCall *call)
{
  const Params *with = call->params;

  if (with->first &&
      carom_get(call, call->self, CAROM_AGE) > (double)carom_integer(call, call->self, with->first))
    return "the first was older than {first}";
  if (with->if_ == OWNER && carom_owner_of(call, call->self) != call->other)
    return "the second did not own the first";
  if (with->if_ == TEAM && !are_teammates(call))
    return "they were not teammates";
  return NULL;
}

static void admit(CaromCall *call)
{
  const char *why = why_admit(call);

  if (why)
    carom_decline(call, why, 0, 0);
  else
    call->verdict = CAROM_REFUSE;
}

/* clang-format off */
CAROM_PLUGIN(ignore,
  .help = "Refuses every contact of the pair, whatever the order of the rules",
  .forms = CAROM_DIRECTED,
  .admit = admit,
  .formulas = "first",
  CAROM_PARAMS(Params,
    CAROM_CHOICE(Params, if_, "always", "always|owner|team",
                 "Refuse always, if the second side owns the first, or if they are teammates"),
    CAROM_INTEGER(Params, first, NULL, "1..", "Only while the first side's age is at most this")));
