/* Brings a subject back where it began, or at a checkpoint, after a delay, while it has lives. */
#include "start.h"

/* Lives are kept in a prop, so that a pickup can give one and a condition can read them. */
#define LIVES "lives"

typedef struct {
  int64_t lives, delay;
  const char *counter;
  double clear;
  const CaromSelector *of, *at;
  CaromList causes;
} Params;

/* One that has died and will return. */
typedef struct {
  Start start;
  CaromId owner;
  CaromName name, team;
  int64_t died_at, delay;
  double clear;
  CaromId id; /* that it had, under which its handle is kept */
} Soul;

typedef struct {
  uint64_t souls;
} Queue;

static void configure(CaromCall *call)
{
  Params *with = call->draft;

  if (with->counter && !with->lives)
    carom_reject(call, "counter", "'counter' shows the lives that are left, so give 'lives' too");
  else if (carom_given(call, "of") && with->clear == 0)
    carom_reject(call, "of", "'of' says what to be clear of, so give a distance as 'clear' too");

  if (with->lives)
    carom_declare(call, CAROM_MAKES_PROP, LIVES);
  else
    carom_unhook(call, CAROM_HOOK_TICK);
  if (with->lives && !with->counter) {
    with->counter = LIVES;
    carom_declare(call, CAROM_COUNTER, LIVES);
  }
}

/* The rule holds each start under the object's id, since what the object held itself would be lost
 * if it became another type. */
static Start *start_of(CaromCall *call, CaromId id, bool make)
{
  return carom_block(call, 0, id, make ? sizeof(Start) : 0);
}

/* The queue's keys count down from the top, where no id will ever be. */
static uint64_t key_of_soul(uint64_t place)
{
  return UINT64_MAX - place;
}

static Soul *soul_at(CaromCall *call, uint64_t place)
{
  return carom_block(call, 0, key_of_soul(place), sizeof(Soul));
}

static void count_lives(CaromCall *call, Start *start, double lives)
{
  const Params *with = call->params;

  if (lives != start->counted)
    carom_add(call, with->counter, lives - start->counted);
  start->counted = lives;
}

static void tick(CaromCall *call)
{
  Start *start = start_of(call, call->self, false);

  if (start)
    count_lives(call, start, carom_prop(call, call->self, LIVES, 0));
  carom_decline(call, NULL, 0, 0);
}

static void born(CaromCall *call)
{
  const Params *with = call->params;
  CaromId self = call->self;
  Start *start = start_of(call, self, true);

  carom_decline(call, NULL, 0, 0);
  if (!start || start->type)
    return;

  *start = start_note(call, self);
  if (with->lives) {
    double lives = (double)carom_integer(call, self, with->lives);

    carom_set_prop(call, self, LIVES, lives);
    count_lives(call, start, lives);
  }
}

/* A part has nothing to return to once its parent is gone. If that returns, it has new parts. */
static bool is_orphan(CaromCall *call, const Start *start)
{
  return start->parent && carom_life(call, start->parent) != CAROM_ALIVE;
}

static const char *why_it_is_final(CaromCall *call, const Start *start)
{
  const Params *with = call->params;

  if (!carom_allows(with->causes, call->cause))
    return "it died of a cause that is not in {causes}";
  return is_orphan(call, start) ? "its parent was gone" : "it had no lives left";
}

static void death(CaromCall *call)
{
  const Params *with = call->params;
  Queue *queue = call->rule_state;
  const Start *start = start_of(call, call->self, false);

  if (!start)
    return;

  Soul soul = {
      .start = *start,
      .owner = carom_owner_of(call, call->self),
      .name = carom_name_of(call, call->self),
      .team = carom_team_of(call, call->self),
      .died_at = call->tick,
      .id = call->self,
  };
  double lives = carom_prop(call, call->self, LIVES, 0);
  bool returns = carom_allows(with->causes, call->cause) && (!with->lives || lives >= 2) &&
                 !is_orphan(call, start);

  carom_drop_block(call, 0, call->self);
  if (with->lives) {
    count_lives(call, &soul.start, returns ? lives - 1 : 0);
    carom_set_prop(call, call->self, LIVES, soul.start.counted);
  }

  Soul *place = returns ? soul_at(call, queue->souls) : NULL;

  if (place) {
    soul.delay = carom_integer(call, call->self, with->delay);
    soul.clear = carom_number(call, call->self, with->clear);
    *place = soul;
    queue->souls++;
    carom_keep_handle(call, call->self);
  }
  carom_decline(call, returns ? NULL : why_it_is_final(call, &soul.start), 0, 0);
}

static bool is_clear(CaromCall *call, CaromVec at, double radius)
{
  const Params *with = call->params;

  if (radius == 0)
    return true;

  CaromFinds near = carom_in_circle(call, with->of, at, radius);

  for (uint64_t i = 0; i < near.count; i++)
    if (!carom_get(call, near.items[i].id, CAROM_GHOST))
      return false;
  return true;
}

/* The youngest that is not another team's, or 0. */
static CaromId find_checkpoint(CaromCall *call, CaromName own_team)
{
  const Params *with = call->params;
  CaromFinds all = carom_all(call, with->at);
  CaromId youngest = 0;

  for (uint64_t i = 0; i < all.count; i++) {
    CaromId id = all.items[i].id;
    CaromName team = carom_team_of(call, id);

    if ((!team || team == own_team) &&
        (!youngest || carom_get(call, id, CAROM_AGE) <= carom_get(call, youngest, CAROM_AGE)))
      youngest = id;
  }
  return youngest;
}

/* A team's checkpoint, which holds for all that return in one tick. */
typedef struct {
  bool is_known;
  CaromName team;
  CaromId id;
} Checkpoint;

enum { KNOWN_CHECKPOINTS = 31 };

/* Its checkpoint, or else where it began. */
static CaromVec place_of_return(CaromCall *call, const Soul *soul, Checkpoint *known)
{
  const Params *with = call->params;
  Checkpoint *checkpoint = &known[soul->team % KNOWN_CHECKPOINTS];

  if (!with->at || soul->start.parent)
    return start_pose(call, &soul->start).at;
  if (!checkpoint->is_known || checkpoint->team != soul->team)
    *checkpoint = (Checkpoint){true, soul->team, find_checkpoint(call, soul->team)};
  return checkpoint->id ? carom_position(call, checkpoint->id) : start_pose(call, &soul->start).at;
}

static void revive(CaromCall *call, const Soul *soul, CaromVec at)
{
  const Params *with = call->params;
  const Start *start = &soul->start;
  CaromId id = start_again(call, start, at);
  Start *next_start = id ? start_of(call, id, true) : NULL;

  if (!next_start)
    return;

  *next_start = *start;
  carom_pass_handle(call, soul->id, id);
  if (!start->parent) {
    carom_set_owner(call, id, soul->owner);
    carom_set_team(call, id, soul->team);
  }
  if (soul->name)
    carom_set_name(call, id, soul->name);
  if (with->lives)
    carom_set_prop(call, id, LIVES, start->counted);
}

/* Revives those that are due and have room, and closes up the queue behind them. */
static void pulse(CaromCall *call)
{
  Queue *queue = call->rule_state;
  uint64_t waiting = 0, revived = 0;
  const char *why = NULL;
  Checkpoint known[KNOWN_CHECKPOINTS] = {0};

  for (uint64_t place = 0; place < queue->souls; place++) {
    Soul *soul = soul_at(call, place);

    if (is_orphan(call, &soul->start)) {
      count_lives(call, &soul->start, 0);
      carom_pass_handle(call, soul->id, 0);
      continue;
    }

    bool is_due = call->tick - soul->died_at > soul->delay;
    CaromVec at = is_due ? place_of_return(call, soul, known) : soul->start.pose.at;

    if (is_due && is_clear(call, at, soul->clear)) {
      revive(call, soul, at);
      revived++;
    } else {
      why = is_due ? "the place of {object} was not clear" : "{object} was still waiting to return";
      *soul_at(call, waiting++) = *soul;
    }
  }
  if (revived == 0 && queue->souls > 0)
    carom_decline(call, why, soul_at(call, waiting > 0 ? waiting - 1 : 0)->id, 0);
  while (queue->souls > waiting)
    carom_drop_block(call, 0, key_of_soul(--queue->souls));
}

static void renumber_start(CaromCall *call, Start *start)
{
  start->type = carom_saved_type(call, start->type);
  start->traits = carom_saved_traits(call, start->traits);
}

static bool has_all_souls(CaromCall *call, const Queue *queue)
{
  for (uint64_t place = 0; place < queue->souls; place++)
    if (!carom_block(call, 0, key_of_soul(place), 0))
      return false;
  return true;
}

static void resume(CaromCall *call)
{
  const CaromSaved *saved = call->saved;
  Soul *soul = saved->state;

  if (saved->kind != CAROM_RULE_STATE && saved->size == sizeof(Soul)) {
    renumber_start(call, &soul->start);
    soul->name = carom_saved_name(call, soul->name);
    soul->team = carom_saved_name(call, soul->team);
  } else if (saved->kind != CAROM_RULE_STATE && saved->size == sizeof(Start)) {
    renumber_start(call, saved->state);
  } else if (saved->kind != CAROM_RULE_STATE || !has_all_souls(call, saved->state)) {
    carom_fail(call, "its state is damaged");
  }
}

/* clang-format off */
CAROM_PLUGIN(respawn,
  .help = "A subject that dies returns as it began, with its name, team and owner",
  .forms = CAROM_FOR,
  .configure = configure,
  .born = born,
  .pulse = pulse,
  .tick = tick,
  .death = death,
  .resume = resume,
  .rule_size = sizeof(Queue),
  .formulas = "lives|delay|clear",
  CAROM_PARAMS(Params,
    CAROM_INTEGER(Params, lives, NULL, "1..", "Lives in all, in the prop 'lives'; else endless"),
    CAROM_TEXT(Params, counter, NULL, CAROM_COUNTER,
               "The counter that shows the lives left to all subjects; by default lives"),
    CAROM_INTEGER(Params, delay, "0", "0..", "Whole ticks that it stays away"),
    CAROM_SELECTOR(Params, at, NULL, "Checkpoints: it returns at the youngest, if there is one"),
    CAROM_NUMBER(Params, clear, "0", "0..", "Wait until nothing is this near the place"),
    CAROM_SELECTOR(Params, of, "any", "What it waits to be clear of; ghosts never count"),
    CAROM_TEXTS(Params, causes, NULL, CAROM_NEEDS_CAUSE, "Any other death is final")));
