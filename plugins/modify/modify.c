/* The first side changes the second's health or props, or a counter: pickups, auras and zones. */
#include <carom/plugin.h>

typedef struct {
  CaromAmount health;
  CaromMap set, add, max, counters;
  int64_t every, uses;
} Params;

typedef struct {
  int64_t uses;
} Source;

typedef struct {
  int64_t has_acted; /* wider than a bool, since state must have no padding */
  int64_t acted_at;
} Contact;

static void configure(CaromCall *call)
{
  const Params *with = call->params;

  if (!carom_given(call, "health") && !with->set.count && !with->add.count && !with->max.count &&
      !with->counters.count && !with->uses)
    carom_reject(call, NULL,
                 "it does nothing without 'health', 'set', 'add', 'max', 'counters' or 'uses'");
  if (with->uses)
    carom_declare(call, CAROM_MAKES_CAUSE, "used");
}

/* A loss is no hit: it passes every guard, and is nobody's credit. */
static void change_health(CaromCall *call, double by)
{
  double left = carom_get(call, call->other, CAROM_HEALTH) + by;

  if (by > 0)
    carom_heal(call, call->other, by);
  else if (by < 0)
    carom_set(call, call->other, CAROM_HEALTH, left > 0 ? left : 0);
}

static double value_at(CaromMap map, uint64_t i)
{
  return ((const double *)map.values)[i];
}

static void change_props(CaromCall *call)
{
  const Params *with = call->params;
  CaromId target = call->other;

  for (uint64_t i = 0; i < with->set.count; i++)
    carom_set_prop(call, target, with->set.keys[i], value_at(with->set, i));

  for (uint64_t i = 0; i < with->add.count; i++) {
    double before = carom_prop(call, target, with->add.keys[i], 0);

    carom_set_prop(call, target, with->add.keys[i], before + value_at(with->add, i));
  }

  for (uint64_t i = 0; i < with->max.count; i++) {
    double most = value_at(with->max, i);

    if (carom_prop(call, target, with->max.keys[i], 0) > most)
      carom_set_prop(call, target, with->max.keys[i], most);
  }
}

static bool is_due(CaromCall *call)
{
  const Params *with = call->params;
  const Source *source = call->object_state;
  const Contact *contact = call->contact_state;

  if (with->uses && source->uses == with->uses)
    return false;
  return !contact->has_acted || (with->every && call->tick - contact->acted_at >= with->every);
}

static void contact(CaromCall *call)
{
  const Params *with = call->params;
  Source *source = call->object_state;

  if (!with->every)
    call->verdict = CAROM_DONE;
  if (!is_due(call))
    return;

  *(Contact *)call->contact_state = (Contact){.has_acted = true, .acted_at = call->tick};
  change_health(call, carom_amount(call, call->self, with->health));
  change_props(call);
  for (uint64_t i = 0; i < with->counters.count; i++)
    carom_add(call, with->counters.keys[i], value_at(with->counters, i));
  if (with->uses && ++source->uses == with->uses)
    carom_kill(call, call->self, "used");
}

/* clang-format off */
CAROM_PLUGIN(modify,
  .help = "The first side changes the second's health or props, or counters, once a contact",
  .forms = CAROM_DIRECTED,
  .configure = configure,
  .contact = contact,
  .object_size = sizeof(Source),
  .contact_size = sizeof(Contact),
  CAROM_PARAMS(Params,
    CAROM_AMOUNT(Params, health, "0", NULL,
                 "Health to give, or a prop of the first side; a loss passes every guard"),
    CAROM_PARAM(Params, set, NUMBER, CAROM_KEYED, CAROM_NO_ROLE, NULL, NULL,
                "Props to set, by name"),
    CAROM_PARAM(Params, add, NUMBER, CAROM_KEYED, CAROM_OTHERS_PROP, NULL, NULL,
                "Props to add to, by name"),
    CAROM_PARAM(Params, max, NUMBER, CAROM_KEYED, CAROM_OTHERS_PROP, NULL, NULL,
                "The most that each of these props may then be"),
    CAROM_PARAM(Params, counters, NUMBER, CAROM_KEYED, CAROM_COUNTER, NULL, NULL,
                "Counters to add to, by name"),
    CAROM_INTEGER(Params, every, NULL, "1..", "Act again at this interval while the contact lasts"),
    CAROM_INTEGER(Params, uses, NULL, "1..", "The first side dies as used after this many acts")));
