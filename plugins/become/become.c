/* Turns an object into another type: on contact, after a time, or at a key. */
#include <carom/plugin.h>

typedef struct {
  CaromType into;
  int64_t after, vary;
  const char *key;
  double jump;
} Params;

/* Kept for a subject under `for`, and for a contact under `between`. */
typedef struct {
  int64_t is_running; /* wider than a bool, since state must have no padding */
  int64_t due;        /* an age under `for`, and a tick under `between` */
} Timer;

static void configure(CaromCall *call)
{
  if (call->others)
    carom_unhook(call, CAROM_HOOK_TICK);
}

static bool has_run_out(CaromCall *call, Timer *timer, int64_t start, int64_t now)
{
  const Params *with = call->params;

  if (!timer->is_running) {
    int64_t after = carom_integer(call, call->self, with->after);
    int64_t vary = carom_integer(call, call->self, with->vary);

    *timer = (Timer){.is_running = true, .due = start + after};
    if (vary)
      timer->due += (int64_t)(carom_random(call) * (double)(vary + 1));
  }
  if (now < timer->due)
    carom_decline(call,
                  call->others ? "the contact had to last {value} more ticks"
                               : "it had {value} more ticks to wait",
                  0, (double)(timer->due - now));
  return now >= timer->due;
}

static void jump(CaromCall *call, CaromId id, double radius)
{
  CaromVec at = carom_position(call, id), way = carom_direction(call, 360 * carom_random(call));
  double distance = radius * carom_sqrt(call, carom_random(call));

  carom_place(call, id, (CaromVec){at.x + distance * way.x, at.y + distance * way.y});
}

static void change(CaromCall *call, CaromId id)
{
  const Params *with = call->params;

  if (with->key && !(carom_key(call, with->key) & CAROM_KEY_PRESSED)) {
    carom_decline(call, "the key {key} had not just gone down", 0, 0);
    return;
  }
  carom_become(call, id, with->into);

  double radius = carom_number(call, call->self, with->jump);

  if (radius > 0)
    jump(call, id, radius);
}

static void tick(CaromCall *call)
{
  if (has_run_out(call, call->object_state, 1, (int64_t)carom_get(call, call->self, CAROM_AGE)))
    change(call, call->self);
}

static void contact(CaromCall *call)
{
  if (has_run_out(call, call->contact_state, call->tick, call->tick))
    change(call, call->other);
}

/* clang-format off */
CAROM_PLUGIN(become,
  .help = "The first side turns the second into another type; under 'for', a subject turns itself",
  .forms = CAROM_FOR | CAROM_DIRECTED,
  .configure = configure,
  .tick = tick,
  .contact = contact,
  .object_size = sizeof(Timer),
  .contact_size = sizeof(Timer),
  .formulas = "after|vary|jump",
  CAROM_PARAMS(Params,
    CAROM_TYPE(Params, into, CAROM_REQUIRED, "The new type"),
    CAROM_INTEGER(Params, after, "0", "0..1e12",
                  "Ticks that the contact, or under 'for' the subject, must last first"),
    CAROM_INTEGER(Params, vary, "0", "0..1e12", "Up to this many ticks more, drawn for each"),
    CAROM_TEXT(Params, key, NULL, CAROM_KEY, "Only in a tick in which this key goes down"),
    CAROM_NUMBER(Params, jump, "0", "0..", "Also move it to a random place up to this far away")));
