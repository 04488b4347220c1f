#include "explain/repeats.h"

#include "explain/rules.h"

/* How many are told of each sort of bend, and of the contacts of a rule that only shapes moves. */
enum { FIRST_FEW = 3 };

typedef struct {
  CaromEvent last; /* its kind, rule and cause are those of them all */
  bool is_own;     /* they are bends of the object's own path, and not of others' */
  uint64_t told, counted;
} Repetition;

GArray *repeats_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(Repetition));
}

static Repetition *find(GArray *repeats, const CaromEvent *event, bool is_own)
{
  for (guint i = 0; i < repeats->len; i++) {
    Repetition *known = &g_array_index(repeats, Repetition, i);

    if (known->last.kind == event->kind && known->last.rule == event->rule &&
        known->is_own == is_own && g_strcmp0(known->last.cause, event->cause) == 0)
      return known;
  }
  g_array_append_vals(repeats, &(Repetition){*event, is_own}, 1);
  return &g_array_index(repeats, Repetition, repeats->len - 1);
}

/* How many like an event are told; 0 for all. A contact's gets the rule that it counts under. */
static uint64_t most_told(const CaromWorld *world, CaromEvent *event, CaromId id)
{
  switch (event->kind) {
  case CAROM_EVENT_SPAWN:
    return event->id != id;
  case CAROM_EVENT_REFUSED:
  case CAROM_EVENT_SKIPPED:
    return 1;
  case CAROM_EVENT_BEND:
    return event->cause ? FIRST_FEW : 1;
  case CAROM_EVENT_BEGIN:
    event->rule = rules_only_moving(world, event->a, event->b);
    return event->rule ? FIRST_FEW : 0;
  default:
    return 0;
  }
}

bool repeats_count(GArray *repeats, const CaromWorld *world, const CaromEvent *event, CaromId id)
{
  CaromEvent sorted = *event;
  uint64_t most = most_told(world, &sorted, id);

  if (most == 0)
    return false;

  Repetition *repetition = find(repeats, &sorted, event->id == id);

  repetition->last = sorted;
  if (repetition->told < most) {
    repetition->told++;
    return false;
  }
  repetition->counted++;
  return true;
}

static const char *phrase_repeated(StoryWriter *writer, const Repetition *repetition)
{
  const char *times = phrase_count(writer, repetition->counted, "more time");
  const char *cause = repetition->last.cause;

  switch (repetition->last.kind) {
  case CAROM_EVENT_SPAWN:
    return phrase(writer, "It spawned %s",
                  phrase_count(writer, repetition->counted, "more object"));
  case CAROM_EVENT_REFUSED:
    return phrase(writer, "Its contacts were refused %s", times);
  case CAROM_EVENT_SKIPPED:
    return phrase(writer, "Its contacts failed a condition %s", times);
  case CAROM_EVENT_BEGIN:
    return phrase(writer, "It made %s", phrase_count(writer, repetition->counted, "more contact"));
  default:
    return phrase(writer, "%s%s %s", repetition->is_own ? "Its path bent" : "It bent others' paths",
                  cause ? phrase(writer, " (%s)", cause) : "", times);
  }
}

void repeats_write(const GArray *repeats, StoryWriter *writer, CaromId id)
{
  for (guint i = 0; i < repeats->len; i++) {
    const Repetition *repetition = &g_array_index(repeats, Repetition, i);
    const CaromEvent *last = &repetition->last;
    CaromId other = last->kind != CAROM_EVENT_BEND ? 0 : last->id == id ? last->source : last->id;

    if (repetition->counted > 0)
      write_remark(writer,
                   phrase(writer, "%s%s, the last at %s%s.", phrase_repeated(writer, repetition),
                          phrase_under(writer, last->rule), phrase_tick(writer, last->tick),
                          other ? phrase(writer, ", with %s", phrase_object(writer, other)) : ""));
  }
}
