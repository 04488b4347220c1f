/* A plugin as written for version 1. It has every hook, makes every host call, and puts what it is
 * told in notes, so that a shift in any struct or table that crosses the boundary shows. */
#include <carom/plugin.h>
#include <stdio.h>

typedef struct {
  CaromAmount amount;
  double number;
  int64_t integer;
  bool truth;
  int32_t choice;
  CaromList kinds;
  CaromVec point;
  CaromType into;
  const CaromSelector *among;
  CaromMap map;
  const char *counter;
  double doubled;
} Params;

/* Notes a label and some numbers, short of their last bits, which a release may change. */
#define NOTE(label, ...)                                                                           \
  note_numbers(call, label, (const double[]){__VA_ARGS__},                                         \
               sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static void note_numbers(CaromCall *call, const char *label, const double *numbers, size_t count)
{
  char text[512];
  size_t length = (size_t)snprintf(text, sizeof text, "%s", label);

  for (size_t i = 0; i < count; i++)
    length += (size_t)snprintf(text + length, sizeof text - length, " %.8g", numbers[i] + 0.0);
  carom_note(call, call->self, text);
}

static void note_finds(CaromCall *call, const char *label, CaromFinds finds)
{
  CaromFind last = finds.count ? finds.items[finds.count - 1] : (CaromFind){0};

  NOTE(label, finds.count, last.id, last.distance);
}

static void note_hit(CaromCall *call, const char *label)
{
  const CaromHit *hit = call->hit;

  NOTE(label, call->hook, call->other, hit->from.source, hit->from.credit, hit->from.type,
       hit->target, hit->asked, hit->amount, hit->lost, hit->rule);
}

static void configure(CaromCall *call)
{
  Params *with = call->draft;

  with->doubled = 2 * with->number;
  carom_declare(call, CAROM_MAKES_KIND, "frost");
  carom_declare(call, CAROM_KEY, "space");
  if (with->number == 13)
    carom_reject(call, "number", "unlucky");
  if (!carom_given(call, "into"))
    carom_unhook(call, CAROM_HOOK_PULSE);
}

static void born(CaromCall *call)
{
  *(int64_t *)call->object_state = 100 + (int64_t)call->self;
  NOTE("born", call->hook, call->tick, carom_life(call, call->self),
       carom_type_of(call, call->self), carom_owner_of(call, call->self));
}

static void read_parameters(CaromCall *call, const Params *with)
{
  NOTE("params", with->number, with->integer, with->truth, with->choice, with->point.x,
       with->point.y, with->into, with->doubled, carom_allows(with->kinds, "frost"),
       carom_allows(with->kinds, "fire"));
  NOTE(with->map.keys[1], with->map.count, ((const double *)with->map.values)[1]);
}

static void read_world(CaromCall *call, const Params *with)
{
  CaromVec way = carom_offset(call, (CaromVec){1, 2}, (CaromVec){199, 5});
  CaromVec direction = carom_direction(call, 30);

  NOTE("world", carom_size(call).x, carom_size(call).y, carom_edges(call), way.x, way.y);
  NOTE(carom_type_name(call, 1), carom_type_count(call), carom_type_prop(call, 1, "mass", -1),
       carom_selects(call, call->subjects, 1), carom_selects(call, call->others, 3));
  NOTE("sums", direction.x, direction.y, carom_heading(call, (CaromVec){1, 2}), carom_exp(call, 1),
       carom_log(call, 10), carom_pow(call, 2, 0.3), carom_length(call, (CaromVec){3, 4}));
  NOTE("random", carom_random(call));
  NOTE("count", carom_count(call, with->among));
  note_finds(call, "all", carom_all(call, NULL));
  note_finds(call, "circle", carom_in_circle(call, NULL, (CaromVec){15, 10}, 5));
  note_finds(call, "box", carom_in_box(call, NULL, (CaromVec){0, 40}, (CaromVec){99, 60}));
  note_finds(call, "ray", carom_ray(call, NULL, (CaromVec){0, 10}, (CaromVec){90, 10}));
  note_finds(call, "nearest", carom_nearest(call, with->among, (CaromVec){10, 30}, 99, 2));
}

static void make_child(CaromCall *call, const Params *with)
{
  CaromId heavy = carom_named(call, "heavy");
  CaromId child = carom_spawn(call, with->into, (CaromVec){100, 80});
  CaromId sibling = carom_spawn(call, with->into, (CaromVec){150, 80});

  carom_set_name(call, child, carom_name(call, "child"));
  carom_set_team(call, child, carom_team_of(call, heavy));
  carom_set_owner(call, child, heavy);
  carom_share_owner(call, sibling, child);
  carom_set_traits(call, child, carom_traits_of(call, heavy));
  carom_set_prop(call, child, "worth", 6);
  carom_set_velocity(call, child, (CaromVec){1, 2});
  carom_set(call, child, CAROM_MAX_HEALTH, 8);
  carom_set(call, child, CAROM_SPIN, 15);
  carom_mark(call, child, "shielded", 9);
  carom_kill(call, carom_named(call, "spare"), "melted");
  NOTE("spawned", child, carom_life(call, child));
}

static void change_child(CaromCall *call, CaromId child)
{
  NOTE(carom_text(call, carom_name_of(call, child)), carom_prop(call, child, "worth", -1),
       carom_prop(call, child, "mass", -1), carom_origin(call, child + 1).credit);
  NOTE(carom_text(call, carom_team_of(call, child)), carom_heal(call, child, 2));
  for (CaromField field = CAROM_VX; field <= CAROM_GHOST; field++)
    NOTE("field", field, carom_get(call, child, field));
  for (CaromField field = CAROM_X; field <= CAROM_BOTTOM; field++)
    NOTE("field", field, carom_get(call, child, field));
  carom_push(call, child, (CaromVec){0, -5});
  carom_place(call, child + 1, (CaromVec){170, 20});
  carom_become(call, child + 1, 1);
}

static void pulse(CaromCall *call)
{
  const Params *with = call->params;
  int64_t *pulses = call->rule_state, *kept = carom_block(call, 0, 7, sizeof *kept);

  ++*pulses;
  ++*kept;
  NOTE("pulse", call->hook, *pulses, *kept, carom_key(call, "space"),
       carom_counter(call, with->counter));
  if (call->tick == 1) {
    read_parameters(call, with);
    read_world(call, with);
    make_child(call, with);
  } else if (call->tick == 2) {
    change_child(call, carom_named(call, "child"));
    carom_drop_block(call, 0, 7);
  } else if (with->integer < 0) {
    carom_fail(call, "asked to fail");
  }
}

static void tick(CaromCall *call)
{
  if (call->tick == 3)
    NOTE("tick", call->hook, call->rule, *(int64_t *)carom_state_of(call, call->self));
}

static void admit(CaromCall *call)
{
  if (carom_prop(call, call->other, "shy", 0) > 0)
    call->verdict = CAROM_REFUSE;
}

static void contact(CaromCall *call)
{
  const Params *with = call->params;
  int64_t *calls = call->contact_state;
  int64_t *meetings = carom_pair_block(call, call->self, call->other, sizeof *meetings);
  CaromTouch touch = carom_touch(call);

  if (!call->begins) {
    call->verdict = CAROM_DONE;
    return;
  }
  ++*calls;
  ++*meetings;
  NOTE("contact", call->hook, call->other, call->time, call->within, *calls, *meetings, touch.time,
       touch.point.x, touch.point.y, touch.normal.x, touch.normal.y, touch.depth);
  if (carom_velocity(call, call->self).x > 0)
    carom_deflect(call, call->self, (CaromVec){-1, 0});
  else
    NOTE("outcome", carom_hit(call, call->self, call->other,
                              carom_amount(call, call->self, with->amount), "frost"));
}

static void jostle(CaromCall *call)
{
  NOTE("jostle", call->hook, call->other, call->time);
}

static void end(CaromCall *call)
{
  NOTE("end", call->hook, call->other, *(int64_t *)call->contact_state);
}

static void guard(CaromCall *call)
{
  note_hit(call, "guard");
  if (call->hit->asked < 5)
    call->verdict = CAROM_BLOCK;
  else
    call->hit->amount -= 12;
}

static void hurt(CaromCall *call)
{
  note_hit(call, call->hit->kind);
}

static void death(CaromCall *call)
{
  const Params *with = call->params;

  NOTE(call->cause, call->hook, carom_position(call, call->self).x);
  if (call->hit)
    carom_add(call, with->counter, carom_sqrt(call, call->hit->amount));
}

/* clang-format off */
CAROM_PLUGIN(frozen,
  .help = "Uses all of ABI 1",
  .forms = CAROM_DIRECTED,
  .rule_size = sizeof(int64_t),
  .object_size = sizeof(int64_t),
  .contact_size = sizeof(int64_t),
  .configure = configure, .born = born, .pulse = pulse, .tick = tick, .admit = admit,
  .contact = contact, .jostle = jostle, .end = end, .guard = guard, .hurt = hurt, .death = death,
  CAROM_PARAMS(Params,
    CAROM_AMOUNT(Params, amount, "1", "0..", "The hit"),
    CAROM_NUMBER(Params, number, "1.5", ">0..", "A number"),
    CAROM_INTEGER(Params, integer, "3", NULL, "Below 0, it stops the run"),
    CAROM_BOOL(Params, truth, "true", "A truth"),
    CAROM_CHOICE(Params, choice, "c", "a|b|c", "A choice"),
    CAROM_TEXTS(Params, kinds, "frost", CAROM_NEEDS_KIND, "Texts"),
    CAROM_POINT(Params, point, "[4, 5]", "A point"),
    CAROM_TYPE(Params, into, NULL, "What it spawns"),
    CAROM_SELECTOR(Params, among, NULL, "What it looks for"),
    CAROM_PARAM(Params, map, NUMBER, CAROM_KEYED, CAROM_NO_ROLE, "{a: 1, b: 2}", NULL, "A map"),
    CAROM_TEXT(Params, counter, "roots", CAROM_COUNTER, "Where to add a fatal hit's root")));
