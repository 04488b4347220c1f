/* Leaves a ring of children where a subject dies: fragments, sparks, a blast or loot. */
#include <carom/plugin.h>

typedef struct {
  CaromType spawn;
  int64_t count;
  double speed, offset, inherit, chance;
  bool random, owned;
  CaromList causes;
  const char *team;
  CaromMap props;
} Params;

typedef struct {
  CaromVec at, velocity;
  CaromName team;
} Parent;

static CaromVec plus(CaromVec a, double times, CaromVec b)
{
  return (CaromVec){a.x + times * b.x, a.y + times * b.y};
}

static double number(CaromCall *call, double param)
{
  return carom_number(call, call->self, param);
}

static bool spawn_child(CaromCall *call, const Parent *parent, double facing)
{
  const Params *with = call->params;
  CaromVec way = carom_direction(call, facing);
  double speed = number(call, with->speed);
  double offset = number(call, with->offset);
  double inherit = number(call, with->inherit);
  CaromId child = carom_spawn(call, with->spawn, plus(parent->at, offset, way));

  if (!child)
    return false;

  CaromVec thrown = plus(carom_velocity(call, child), speed, way);

  carom_set_velocity(call, child, plus(thrown, inherit, parent->velocity));
  carom_set(call, child, CAROM_ANGLE, facing);
  if (with->owned)
    carom_share_owner(call, child, call->self);
  if (parent->team)
    carom_set_team(call, child, parent->team);
  for (uint64_t i = 0; i < with->props.count; i++)
    carom_set_prop(call, child, with->props.keys[i],
                   number(call, ((const double *)with->props.values)[i]));
  return true;
}

static void death(CaromCall *call)
{
  const Params *with = call->params;

  if (!carom_allows(with->causes, call->cause)) {
    carom_decline(call, "it died of a cause that is not in {causes}", 0, 0);
    return;
  }

  double chance = number(call, with->chance);

  if (chance < 1 && carom_random(call) >= chance) {
    carom_decline(call, "its chance of {chance} failed", 0, 0);
    return;
  }

  int64_t count = carom_integer(call, call->self, with->count);
  double angle = carom_get(call, call->self, CAROM_ANGLE);
  Parent parent = {
      .at = carom_position(call, call->self),
      .velocity = carom_velocity(call, call->self),
      .team = with->team ? carom_name(call, with->team) : carom_team_of(call, call->self),
  };

  for (int64_t k = 0; k < count; k++) {
    double facing =
        with->random ? 360 * carom_random(call) : angle + 360 * (double)k / (double)count;

    if (!spawn_child(call, &parent, facing))
      return;
  }
}

/* clang-format off */
CAROM_PLUGIN(spawn_on_death,
  .help = "Spawns a ring of children where a subject dies",
  .forms = CAROM_FOR,
  .death = death,
  .formulas = "count|speed|offset|inherit|chance|props",
  CAROM_PARAMS(Params,
    CAROM_SPAWNED(Params, spawn, CAROM_REQUIRED, "The children's type"),
    CAROM_INTEGER(Params, count, "1", "0..", "How many; the first faces as the parent did"),
    CAROM_NUMBER(Params, speed, "0", NULL, "Added to each child's velocity, the way that it faces"),
    CAROM_NUMBER(Params, offset, "0", NULL, "How far that way each starts from the parent"),
    CAROM_NUMBER(Params, inherit, "0", NULL, "The share of the parent's velocity that each gets"),
    CAROM_BOOL(Params, random, "false", "Face each a random way, instead of evenly"),
    CAROM_NUMBER(Params, chance, "1", "0..1", "How likely a death is to leave children"),
    CAROM_TEXTS(Params, causes, NULL, CAROM_NEEDS_CAUSE, "Only for these causes of death"),
    CAROM_PARAM(Params, props, NUMBER, CAROM_KEYED, CAROM_MAKES_PROP, NULL, NULL,
                "Props to give each child, by name; a formula here is about the parent"),
    CAROM_TEXT(Params, team, NULL, CAROM_NO_ROLE, "The children's team, if not the parent's"),
    CAROM_BOOL(Params, owned, "true", "The parent's owner owns them, and gets their credit")));
