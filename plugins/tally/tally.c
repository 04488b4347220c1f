/* Counts contacts or deaths, in all and by who was behind them. */
#include <carom/plugin.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BEGIN, TICK, END };
enum { NONE, TEAM, NAME, OWN_TEAM, OWN_NAME };

typedef struct {
  const char *counter;
  CaromAmount add;
  int32_t when, by;
  CaromList causes, kinds;
  const CaromSelector *from;
} Params;

static void configure(CaromCall *call)
{
  const Params *with = call->params;
  const char *const about_deaths[] = {"causes", "from", "kinds"};

  if (!call->others) {
    if (carom_given(call, "when"))
      carom_reject(call, "when", "'when' is about contacts, so it needs 'between', not 'for'");
    return;
  }

  for (size_t i = 0; i < sizeof about_deaths / sizeof *about_deaths; i++)
    if (carom_given(call, about_deaths[i]))
      carom_reject(call, about_deaths[i],
                   "'causes', 'from' and 'kinds' are about deaths, so they need 'for', not "
                   "'between'");
  carom_unhook(call, CAROM_HOOK_DEATH);
  carom_unhook(call, with->when == END ? CAROM_HOOK_CONTACT : CAROM_HOOK_END);
}

/* Who gets a share of the count, or 0. The doer of a contact is its first side. */
static CaromName sharer(CaromCall *call)
{
  const Params *with = call->params;

  if (with->by == OWN_TEAM)
    return carom_team_of(call, call->self);
  if (with->by == OWN_NAME)
    return carom_name_of(call, call->self);
  if (call->hook == CAROM_HOOK_DEATH && !call->hit)
    return 0;

  CaromOrigin doer = call->hit ? call->hit->from : carom_origin(call, call->self);

  return with->by == TEAM ? doer.team : doer.credit_name;
}

static void add_share(CaromCall *call, const char *counter, const char *suffix, double amount)
{
  size_t size = strlen(counter) + sizeof "." + strlen(suffix);
  char *name = malloc(size);

  if (!name) {
    carom_fail(call, "out of memory");
    return;
  }
  snprintf(name, size, "%s.%s", counter, suffix);
  carom_add(call, name, amount);
  free(name);
}

static void count(CaromCall *call)
{
  const Params *with = call->params;
  double amount = carom_amount(call, call->self, with->add);
  CaromName share = with->by == NONE ? 0 : sharer(call);

  carom_add(call, with->counter, amount);
  if (share)
    add_share(call, with->counter, carom_text(call, share), amount);
}

static void contact(CaromCall *call)
{
  const Params *with = call->params;

  if (with->when == TICK || call->begins)
    count(call);
  if (with->when == BEGIN)
    call->verdict = CAROM_DONE;
}

static bool is_wanted_death(CaromCall *call)
{
  const Params *with = call->params;
  const CaromHit *hit = call->hit;

  return carom_allows(with->causes, call->cause) &&
         carom_selects_object(call, with->from, hit ? hit->from.source : 0,
                              hit ? hit->from.type : 0) &&
         (hit ? carom_allows(with->kinds, hit->kind) : with->kinds.count == 0);
}

static void death(CaromCall *call)
{
  if (is_wanted_death(call))
    count(call);
  else
    carom_decline(call, "the death did not match its 'causes', 'from' or 'kinds'", 0, 0);
}

/* clang-format off */
CAROM_PLUGIN(tally,
  .help = "Adds to a counter for each contact, or under 'for' for each death",
  .forms = CAROM_FOR | CAROM_MUTUAL,
  .configure = configure,
  .contact = contact,
  .end = count,
  .death = death,
  CAROM_PARAMS(Params,
    CAROM_TEXT(Params, counter, "score", CAROM_COUNTER, "The counter to add to"),
    CAROM_AMOUNT(Params, add, "1", NULL, "How much to add"),
    CAROM_CHOICE(Params, when, "begin", "begin|tick|end",
                 "Count when a contact begins, on each tick of it, or when it ends"),
    CAROM_TEXTS(Params, causes, NULL, CAROM_NEEDS_CAUSE, "Count only these causes of death"),
    CAROM_SELECTOR(Params, from, "any", "Count only deaths by a hit from these sources"),
    CAROM_TEXTS(Params, kinds, NULL, CAROM_NEEDS_KIND, "Count only deaths by these kinds of hit"),
    CAROM_CHOICE(Params, by, "none", "none|team|name|own-team|own-name",
                 "Also add to COUNTER.WHO: the credited team or name, or the subject's own")));
