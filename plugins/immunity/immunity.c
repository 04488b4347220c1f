/* Blocks hits: always, while young, after being hurt, or on a cycle. */
#include <carom/plugin.h>

#include <math.h>

typedef struct {
  const CaromSelector *from;
  CaromList kinds;
  int64_t first, after_hit;
  CaromList cycle;
  bool absolute;
} Params;

typedef struct {
  int64_t hurt_at;
  int64_t grace; /* `after-hit` as it was then; 0 before the first hit */
} Subject;

enum { IMMUNE, OPEN }; /* the two parts of a cycle */

static bool is_timed(const Params *with)
{
  return with->first || with->after_hit || with->cycle.count;
}

static void configure(CaromCall *call)
{
  Params *with = call->draft;
  const int64_t *cycle = with->cycle.items;
  bool is_total = !is_timed(with) && !carom_given(call, "from") && !with->kinds.count;

  if (carom_given(call, "cycle") && (with->cycle.count != 2 || !(cycle[IMMUNE] || cycle[OPEN])))
    carom_reject(call, "cycle", "'cycle' is [immune, open]: two numbers of ticks, not both 0");
  if (!carom_given(call, "absolute"))
    with->absolute = !is_timed(with);

  if (!with->first && !is_total)
    carom_unhook(call, CAROM_HOOK_BORN);
  if (!with->cycle.count)
    carom_unhook(call, CAROM_HOOK_TICK);
  if (!with->after_hit)
    carom_unhook(call, CAROM_HOOK_HURT);
}

static double larger(double a, double b)
{
  return a > b ? a : b;
}

/* For how many ticks after this one the subject stays immune; negative if it is not immune now. */
static double ticks_left(CaromCall *call)
{
  const Params *with = call->params;
  const Subject *subject = call->object_state;
  const int64_t *cycle = with->cycle.items;

  if (!is_timed(with))
    return INFINITY;

  int64_t age = (int64_t)carom_get(call, call->self, CAROM_AGE);
  double left = with->first ? (double)(carom_integer(call, call->self, with->first) - age) : -1;

  if (subject->grace)
    left = larger(left, (double)(subject->grace - (call->tick - subject->hurt_at)));
  if (with->cycle.count) {
    int64_t immune = carom_integer(call, call->self, cycle[IMMUNE]);
    int64_t period = immune + carom_integer(call, call->self, cycle[OPEN]);

    if (period > 0)
      left = larger(left, (double)(immune - 1 - (age - 1) % period));
  }
  return left;
}

static void show(CaromCall *call)
{
  double left = ticks_left(call);

  if (left >= 0)
    carom_mark(call, call->self, "shielded", left);
  carom_decline(call, NULL, 0, 0);
}

static bool covers_hit(CaromCall *call)
{
  const Params *with = call->params;

  return carom_selects_object(call, with->from, call->hit->from.source, call->hit->from.type) &&
         carom_allows(with->kinds, call->hit->kind);
}

static void guard(CaromCall *call)
{
  const Params *with = call->params;

  if (call->hit->amount == INFINITY && !with->absolute)
    carom_decline(call, "the hit was infinite, and the rule is not 'absolute'", 0, 0);
  else if (ticks_left(call) < 0)
    carom_decline(call, "none of its timings held", 0, 0);
  else if (!covers_hit(call))
    carom_decline(call, "the hit did not match its 'from' or 'kinds'", 0, 0);
  else
    call->verdict = CAROM_BLOCK;
}

static void hurt(CaromCall *call)
{
  const Params *with = call->params;
  Subject *subject = call->object_state;

  if (call->hit->amount > 0 && covers_hit(call)) {
    *subject = (Subject){call->tick, carom_integer(call, call->self, with->after_hit)};
    show(call);
  }
}

/* clang-format off */
CAROM_PLUGIN(immunity,
  .help = "Blocks hits: always, or while any of its timings holds",
  .forms = CAROM_FOR,
  .configure = configure,
  .born = show,
  .tick = show,
  .guard = guard,
  .hurt = hurt,
  .object_size = sizeof(Subject),
  .formulas = "first|after-hit|cycle",
  CAROM_PARAMS(Params,
    CAROM_SELECTOR(Params, from, "any", "Block only the hits of these sources"),
    CAROM_TEXTS(Params, kinds, NULL, CAROM_NEEDS_KIND, "Block only these kinds of hit"),
    CAROM_INTEGER(Params, first, NULL, "1..", "Immune while its age is at most this"),
    CAROM_INTEGER(Params, after_hit, NULL, "1..",
                  "Immune once a matching hit lands, for the rest of that tick and this many more"),
    CAROM_PARAM(Params, cycle, INTEGER, CAROM_MANY, CAROM_NO_ROLE, NULL, "0..1e12",
                "[immune, open]: ticks of each in turn, from birth"),
    CAROM_BOOL(Params, absolute, NULL,
               "Block infinite hits too; by default true with no timing, and false with one")));
