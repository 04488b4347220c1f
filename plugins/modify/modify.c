/* Changes an object's health or props, or a counter: pickups, auras, zones, hunger and costs. */
#include <carom/plugin.h>

enum { OTHER, SELF, OWNER, PARENT };

typedef struct {
  CaromAmount health;
  CaromMap set, add, max, counters;
  int64_t every, uses;
  int32_t target;
  bool once;
} Params;

typedef struct {
  int64_t has_acted; /* wider than a bool, since state must have no padding */
  int64_t acted_at;
} Timer;

enum { USED_UP = -1 };

typedef struct {
  int64_t uses; /* or USED_UP, which no later `uses` undoes */
  Timer timer;  /* under `for`; under `between` each contact has one */
} Source;

/* Nothing says what an owner or a parent may be, so its props are taken on trust. */
static void declare_props(CaromCall *call, CaromMap props)
{
  static const CaromRole roles[] = {[OTHER] = CAROM_OTHERS_PROP,
                                    [SELF] = CAROM_OWN_PROP,
                                    [OWNER] = CAROM_MAKES_PROP,
                                    [PARENT] = CAROM_MAKES_PROP};
  const Params *with = call->params;

  for (uint64_t i = 0; i < props.count; i++)
    carom_declare(call, roles[with->target], props.keys[i]);
}

static void configure(CaromCall *call)
{
  Params *with = call->draft;

  if (!carom_given(call, "target"))
    with->target = call->others ? OTHER : SELF;

  if (!carom_given(call, "health") && !with->set.count && !with->add.count && !with->max.count &&
      !with->counters.count && !with->uses)
    carom_reject(call, NULL,
                 "it does nothing without 'health', 'set', 'add', 'max', 'counters' or 'uses'");
  else if (with->target == OTHER && !call->others)
    carom_reject(call, "target", "under 'for' there is no other: give self, owner or parent");
  else if (with->once && with->every)
    carom_reject(call, "every", "'once' acts once and 'every' acts again: give only one");

  declare_props(call, with->add);
  declare_props(call, with->max);
  if (with->uses)
    carom_declare(call, CAROM_MAKES_CAUSE, "used");
  if (call->others || with->once)
    carom_unhook(call, CAROM_HOOK_TICK);
  if (call->others || !with->once)
    carom_unhook(call, CAROM_HOOK_BORN);
}

/* ---- One act --------------------------------------------------------------------------------- */

/* A loss is no hit: it passes every guard, and is nobody's credit. */
static void change_health(CaromCall *call, CaromId target, double by)
{
  double left = carom_get(call, target, CAROM_HEALTH) + by;

  if (by > 0)
    carom_heal(call, target, by);
  else if (by < 0)
    carom_set(call, target, CAROM_HEALTH, left > 0 ? left : 0);
}

static double value_at(CaromCall *call, CaromMap map, uint64_t i)
{
  return carom_number(call, call->self, ((const double *)map.values)[i]);
}

static void change_props(CaromCall *call, CaromId target)
{
  const Params *with = call->params;

  for (uint64_t i = 0; i < with->set.count; i++)
    carom_set_prop(call, target, with->set.keys[i], value_at(call, with->set, i));

  for (uint64_t i = 0; i < with->add.count; i++) {
    double before = carom_prop(call, target, with->add.keys[i], 0);

    carom_set_prop(call, target, with->add.keys[i], before + value_at(call, with->add, i));
  }

  for (uint64_t i = 0; i < with->max.count; i++) {
    double most = value_at(call, with->max, i);

    if (carom_prop(call, target, with->max.keys[i], 0) > most)
      carom_set_prop(call, target, with->max.keys[i], most);
  }
}

static CaromId target_of(CaromCall *call)
{
  const Params *with = call->params;

  if (with->target == OWNER)
    return carom_owner_of(call, call->self);
  if (with->target == PARENT)
    return carom_parent_of(call, call->self);
  return with->target == SELF ? call->self : call->other;
}

static void act(CaromCall *call)
{
  const Params *with = call->params;
  Source *source = call->object_state;
  CaromId target = target_of(call);

  change_health(call, target, carom_amount(call, call->self, with->health));
  change_props(call, target);
  for (uint64_t i = 0; i < with->counters.count; i++)
    carom_add(call, with->counters.keys[i], value_at(call, with->counters, i));
  if (with->uses && ++source->uses >= carom_integer(call, call->self, with->uses)) {
    source->uses = USED_UP;
    carom_kill(call, call->self, "used");
  }
}

/* ---- When ------------------------------------------------------------------------------------ */

/* An interval of 0 never comes round. */
static void act_if_due(CaromCall *call, Timer *timer, int64_t every)
{
  const Source *source = call->object_state;

  if (source->uses == USED_UP) {
    carom_decline(call, "it was used up", 0, 0);
    return;
  }
  if (timer->has_acted &&
      (!every || call->tick - timer->acted_at < carom_integer(call, call->self, every))) {
    carom_decline(call, every ? "it had acted too lately, as its 'every' is {every}" : NULL, 0, 0);
    return;
  }
  *timer = (Timer){.has_acted = true, .acted_at = call->tick};
  act(call);
}

static void contact(CaromCall *call)
{
  const Params *with = call->params;

  if (!with->every)
    call->verdict = CAROM_DONE;
  act_if_due(call, call->contact_state, with->every);
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;
  Source *source = call->object_state;

  act_if_due(call, &source->timer, with->every ? with->every : 1);
}

/* clang-format off */
CAROM_PLUGIN(modify,
  .help = "Changes health, props or counters: once a contact, or under 'for' on each tick",
  .forms = CAROM_FOR | CAROM_DIRECTED,
  .configure = configure,
  .born = act,
  .gates_born = 1,
  .tick = tick,
  .contact = contact,
  .object_size = sizeof(Source),
  .contact_size = sizeof(Timer),
  .formulas = "set|add|max|counters|every|uses",
  CAROM_PARAMS(Params,
    CAROM_AMOUNT(Params, health, "0", NULL, "Health to give; a loss passes every guard"),
    CAROM_PARAM(Params, set, NUMBER, CAROM_KEYED, CAROM_MAKES_PROP, NULL, NULL,
                "Props to set, by name"),
    CAROM_PARAM(Params, add, NUMBER, CAROM_KEYED, CAROM_NO_ROLE, NULL, NULL,
                "Props to add to, by name"),
    CAROM_PARAM(Params, max, NUMBER, CAROM_KEYED, CAROM_NO_ROLE, NULL, NULL,
                "The most that each of these props may then be"),
    CAROM_PARAM(Params, counters, NUMBER, CAROM_KEYED, CAROM_COUNTER, NULL, NULL,
                "Counters to add to, by name"),
    CAROM_INTEGER(Params, every, NULL, "1..", "Ticks from one act to the next"),
    CAROM_INTEGER(Params, uses, NULL, "1..", "The first side dies as used after this many acts"),
    CAROM_CHOICE(Params, target, NULL, "other|self|owner|parent",
                 "Whom it changes: by default the second side, or under 'for' the subject"),
    CAROM_BOOL(Params, once, "false", "Under 'for', act only at birth")));
