/* Guns and spawners: a subject makes objects, on a timer or at a key. */
#include "aim.h"

typedef struct {
  int64_t ready_at; /* the tick at which it has reloaded */
} Gun;

static void configure(CaromCall *call)
{
  static const char *const loose[] = {"speed", "inherit", "owned", "team"};
  const Params *with = call->params;

  if (with->aim && (with->stick || with->pointer))
    carom_reject(call, "aim",
                 "'aim' chooses a target itself: leave it out, or 'stick' and 'pointer'");
  else if (!with->aim && with->face && !with->stick && !with->pointer)
    carom_reject(call, "face", "there is no target: give 'aim' too, or 'stick' or 'pointer'");
  else if (!with->aim && carom_given(call, "range"))
    carom_reject(call, "range", "there is no target: give 'aim' too");
  else if (with->lead && (!with->aim || with->speed <= 0))
    carom_reject(call, "lead", "'lead' needs a target in 'aim', and a 'speed' above 0");

  for (size_t i = 0; with->attach && i < sizeof loose / sizeof *loose; i++)
    if (carom_given(call, loose[i]))
      carom_reject(
          call, loose[i],
          "an attached child moves with the subject, which owns it: leave this out, or 'attach'");
  if (with->attach)
    carom_declare(call, CAROM_ATTACHED_TYPE, carom_type_name(call, with->spawn));
}

/* ---- Supplies -------------------------------------------------------------------------------- */

/* A place for a child, or NULL if `max-alive` are alive. A formula can change that number, as can
 * an edit after a save, so the places come in as many blocks as it takes. */
static CaromId *vacancy(CaromCall *call, int64_t max_alive)
{
  enum { PER_BLOCK = 16 };
  int64_t alive = 0;
  CaromId *children = NULL, *place = NULL;

  for (int64_t i = 0; alive < max_alive; i++) {
    if (i % PER_BLOCK == 0)
      children =
          carom_block(call, call->self, (uint64_t)(i / PER_BLOCK), PER_BLOCK * sizeof(CaromId));
    if (!children)
      return NULL;

    CaromId *child = &children[i % PER_BLOCK];
    CaromLife life = carom_life(call, *child);

    if (life != CAROM_ABSENT && life != CAROM_DEAD)
      alive++;
    else if (!place)
      place = child;
    if (!*child)
      return place;
  }
  return NULL;
}

/* NULL if it can. */
static const char *why_it_cannot_fire(CaromCall *call)
{
  const Params *with = call->params;
  const Gun *gun = call->object_state;

  if (call->tick < gun->ready_at)
    return "it was reloading";
  if (with->key && !carom_key(call, with->key))
    return "the key {key} was not down";
  if (carom_get(call, call->self, CAROM_AGE) <= (double)integer(call, with->delay))
    return "it was no older than its delay of {delay}";
  if (with->ammo && carom_prop(call, call->self, with->ammo, 0) < 1)
    return "it had no ammunition left in the prop {ammo}";
  if (with->unless && carom_count(call, with->unless) > 0)
    return "it holds fire while any {unless} is alive";
  if (with->max_alive && !vacancy(call, integer(call, with->max_alive)))
    return "it had all of its {max-alive} children alive";
  return NULL;
}

/* ---- Firing ---------------------------------------------------------------------------------- */

/* How far out a child starts. One that is held back starts on the near side of the blocker's face,
 * however thin that is, and not on the face itself, from which either way out would be as short. */
static double muzzle_offset(CaromCall *call, double offset, CaromVec way)
{
  const Params *with = call->params;

  if (!with->blocked_by || offset == 0)
    return offset;

  CaromCast cast = aim_look(call, plus((CaromVec){0}, offset, way));

  return cast.id ? offset * cast.fraction * (1 - 1e-9) : offset;
}

static void endow(CaromCall *call, CaromId child)
{
  const Params *with = call->params;
  CaromName team = with->team ? carom_name(call, with->team) : carom_team_of(call, call->self);

  if (with->owned && !with->attach)
    carom_set_owner(call, child, call->self);
  if (team)
    carom_set_team(call, child, team);
  for (uint64_t i = 0; i < with->props.count; i++)
    carom_set_prop(call, child, with->props.keys[i],
                   number(call, ((const double *)with->props.values)[i]));
}

static void attach(CaromCall *call, CaromId child, double facing)
{
  bool mirrored = is_mirrored(call, call->self);

  carom_set(call, child, CAROM_MIRROR, mirrored != is_mirrored(call, child));
  carom_set(call, child, CAROM_ANGLE, mirrored ? facing - 180 : facing);
  carom_attach(call, child, call->self);
}

static CaromId launch(CaromCall *call, double facing)
{
  const Params *with = call->params;
  Toss toss = next_toss(call);
  CaromVec way = carom_direction(call, facing);
  double offset = muzzle_offset(call, toss.offset, way);
  CaromId child =
      carom_spawn(call, with->spawn, plus(carom_position(call, call->self), offset, way));
  CaromVec thrown = plus(carom_velocity(call, child), toss.speed, way);

  if (with->attach) {
    attach(call, child, facing);
  } else {
    carom_set_velocity(call, child, plus(thrown, toss.inherit, carom_velocity(call, call->self)));
    carom_set(call, child, CAROM_ANGLE, facing);
  }
  endow(call, child);
  return child;
}

/* The numbers of the volley as a whole see its ammunition as it was before. */
static void fire_volley(CaromCall *call, double facing)
{
  const Params *with = call->params;
  Gun *gun = call->object_state;
  int64_t every = integer(call, with->every);
  int64_t count = integer(call, with->count);
  int64_t max_alive = integer(call, with->max_alive);
  double angle = number(call, with->angle);
  double spread = number(call, with->spread);
  double jitter = number(call, with->jitter);
  double hand = is_mirrored(call, call->self) ? -1 : 1;

  gun->ready_at = call->tick + every;
  if (with->ammo)
    carom_set_prop(call, call->self, with->ammo, carom_prop(call, call->self, with->ammo, 0) - 1);

  for (int64_t k = 0; k < count; k++) {
    CaromId *place = max_alive ? vacancy(call, max_alive) : NULL;

    if (max_alive && !place)
      return;

    double fan = spread * ((double)k - (double)(count - 1) / 2);
    double stray = jitter > 0 ? jitter * (2 * carom_random(call) - 1) : 0;
    CaromId child = launch(call, facing + hand * angle + hand * fan + stray);

    if (!child)
      return;
    if (place)
      *place = child;
  }
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;
  const char *hindrance = why_it_cannot_fire(call);
  bool fires = !hindrance;

  if (hindrance)
    carom_decline(call, hindrance, 0, 0);
  if (!fires && !with->face)
    return;

  double about_face = is_mirrored(call, call->self) ? 180 : 0;
  double facing = carom_get(call, call->self, CAROM_ANGLE) + about_face;

  if (!aim_choose(call, fires, &facing))
    return;
  if (with->face)
    carom_set(call, call->self, CAROM_ANGLE, facing - about_face);
  if (fires)
    fire_volley(call, facing);
}

/* clang-format off */
CAROM_PLUGIN(emit,
  .help = "A subject fires objects that it owns, on a timer or a key, ahead or at the nearest foe",
  .forms = CAROM_FOR,
  .configure = configure,
  .tick = tick,
  .object_size = sizeof(Gun),
  .formulas = "every|delay|max-alive|speed|offset|inherit|angle|count|spread|jitter|range|props",
  CAROM_PARAMS(Params,
    CAROM_SPAWNED(Params, spawn, CAROM_REQUIRED, "The children's type"),
    CAROM_TEXT(Params, key, NULL, CAROM_KEY, "Fire only while this key is down"),
    CAROM_INTEGER(Params, every, "1", "1..1e12", "Ticks to reload"),
    CAROM_INTEGER(Params, delay, "0", "0..", "Hold fire while its age is at most this"),
    CAROM_SELECTOR(Params, unless, NULL, "Hold fire while any of these is alive"),
    CAROM_TEXT(Params, ammo, NULL, CAROM_OWN_PROP, "A prop that each volley takes 1 from"),
    CAROM_INTEGER(Params, max_alive, NULL, "1..4096", "The most children that it may have alive"),
    CAROM_NUMBER(Params, speed, "0", NULL, "Added to each child's velocity, the way that it faces"),
    CAROM_NUMBER(Params, offset, "0", NULL, "How far that way each starts from the subject"),
    CAROM_NUMBER(Params, inherit, "0", NULL, "The share of the subject's velocity that each gets"),
    CAROM_NUMBER(Params, angle, "0", NULL, "Degrees from straight ahead, or from the target"),
    CAROM_INTEGER(Params, count, "1", "1..", "Children in a volley"),
    CAROM_NUMBER(Params, spread, "0", NULL, "Degrees between neighbours in a volley"),
    CAROM_NUMBER(Params, jitter, "0", "0..180", "Each strays at random by up to this many degrees"),
    CAROM_SELECTOR(Params, aim, NULL, "Fire at the nearest of these, bar its own and its team"),
    CAROM_NUMBER(Params, range, "infinite", "0..infinite", "How near a target must be"),
    CAROM_BOOL(Params, lead, "false", "Aim where the target is going to be"),
    CAROM_BOOL(Params, face, "false", "Keep the subject turned to where it aims"),
    CAROM_SELECTOR(Params, blocked_by, NULL, "It neither aims nor reaches through these"),
    CAROM_PARAM(Params, props, NUMBER, CAROM_KEYED, CAROM_MAKES_PROP, NULL, NULL,
                "Props to give each child, by name; a formula here is about the subject"),
    CAROM_TEXT(Params, team, NULL, CAROM_NO_ROLE, "The children's team, if not the subject's"),
    CAROM_BOOL(Params, attach, "false", "Make each child a part of the subject"),
    CAROM_BOOL(Params, owned, "true", "The subject owns them, and gets their credit"),
    CAROM_TEXT(Params, stick, NULL, CAROM_AXIS,
               "An axis to fire along; with no 'key' or 'pointer', only while it is tilted"),
    CAROM_TEXT(Params, pointer, NULL, CAROM_AXIS, "An axis that gives a place to fire toward")));
