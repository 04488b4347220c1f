/* Events as JSON Lines. A run may write millions a second, so a line is put together on the stack
 * and appended once. */
#include "base/number.h"

#include <carom/event.h>
#include <carom/text.h>
#include <string.h>

static const char *const kind_names[] = {"spawn", "begin",   "end",     "hit",     "blocked",
                                         "death", "refused", "skipped", "deflect", "become",
                                         "heal",  "note",    "bend"};

/* The buffer has room for all the keys and numbers of any event, and five short strings. */
enum { LINE_SIZE = 1536, SHORT_STRING = 64 };

typedef struct {
  GString *json;
  char *end;
  char buffer[LINE_SIZE];
} Line;

const char *carom_event_kind_name(CaromEventKind kind)
{
  int bit = g_bit_nth_lsf(kind, -1);
  return bit >= 0 && bit < (int)G_N_ELEMENTS(kind_names) ? kind_names[bit] : NULL;
}

CaromEventKind carom_event_kind_from_name(const char *name)
{
  for (unsigned bit = 0; bit < G_N_ELEMENTS(kind_names); bit++)
    if (g_strcmp0(name, kind_names[bit]) == 0)
      return (CaromEventKind)(1U << bit);
  return 0;
}

static void flush(Line *line)
{
  g_string_append_len(line->json, line->buffer, line->end - line->buffer);
  line->end = line->buffer;
}

static inline void put(Line *line, const char *text)
{
  line->end = mempcpy(line->end, text, strlen(text));
}

static inline void put_key(Line *line, const char *key)
{
  put(line, ",\"");
  put(line, key);
  put(line, "\":");
}

static inline void put_whole(Line *line, const char *key, uint64_t number)
{
  put_key(line, key);
  line->end = number_write_whole(line->end, number);
}

static inline void put_number(Line *line, const char *key, double number)
{
  put_key(line, key);
  line->end = number_write_json(line->end, number);
}

static void put_point(Line *line, const char *key, CaromVec point)
{
  put_key(line, key);
  put(line, "[");
  line->end = number_write_json(line->end, point.x);
  put(line, ",");
  line->end = number_write_json(line->end, point.y);
  put(line, "]");
}

static void put_string(Line *line, const char *text)
{
  int length = 0;
  line->end[0] = '"';
  for (char c; length < SHORT_STRING && (c = text[length]) >= ' ' && c <= '~'; length++) {
    if (c == '"' || c == '\\')
      break;
    line->end[1 + length] = c;
  }
  if (text[length]) {
    flush(line);
    carom_append_json_string(line->json, text);
  } else {
    line->end += 1 + length;
    put(line, "\"");
  }
}

static inline void put_any_text(Line *line, const char *key, const char *text)
{
  if (text) {
    put_key(line, key);
    put_string(line, text);
  }
}

static inline void put_any_whole(Line *line, const char *key, uint64_t number)
{
  if (number)
    put_whole(line, key, number);
}

static inline void put_any_number(Line *line, const char *key, double number)
{
  if (number != 0)
    put_number(line, key, number);
}

static void put_pair(Line *line, const CaromEventPair *pair, bool of_hit)
{
  put_point(line, "point", pair->point);
  put_point(line, "normal", pair->normal);
  put_any_text(line, of_hit ? "source-type" : "a-type", pair->first.type);
  put_any_text(line, of_hit ? "target-type" : "b-type", pair->second.type);
}

static void put_contact(Line *line, const CaromEvent *event)
{
  put_whole(line, "a", event->a);
  put_whole(line, "b", event->b);
  if (event->kind != CAROM_EVENT_END)
    put_number(line, "time", event->time);
  put_any_number(line, "within", event->within);
  put_any_whole(line, "rule", event->rule);
  put_any_text(line, "reason", event->text);
}

static void put_hit(Line *line, const CaromEvent *event)
{
  gboolean landed = event->kind == CAROM_EVENT_HIT;
  put_whole(line, "source", event->source);
  put_whole(line, "target", event->target);
  put_any_whole(line, "part", event->id);
  put_number(line, "amount", event->amount);
  put_any_text(line, "kind", event->hit_kind);
  put_whole(line, "credit", event->credit);
  if (landed)
    put_number(line, "health", event->health);
  put_whole(line, "rule", event->rule);
  put_any_whole(line, "by", event->by);
  if (landed && event->asked != event->amount)
    put_number(line, "asked", event->asked);
  put_point(line, "at", event->at);
  put_any_number(line, "time", event->time);
}

static void put_spawn(Line *line, const CaromEvent *event)
{
  put_any_text(line, "type", event->type);
  put_point(line, "at", event->at);
  put_any_whole(line, "source", event->source);
}

static void put_death(Line *line, const CaromEvent *event)
{
  put_any_text(line, "type", event->type);
  put_any_text(line, "cause", event->cause);
  put_point(line, "at", event->at);
  if (event->hit_kind) {
    put_whole(line, "source", event->source);
    put_whole(line, "credit", event->credit);
    put_any_text(line, "kind", event->hit_kind);
  }
  put_any_number(line, "time", event->time);
}

/* An event about one object. */
static void put_change(Line *line, const CaromEvent *event)
{
  put_whole(line, "id", event->id);
  switch (event->kind) {
  case CAROM_EVENT_SPAWN:
    put_spawn(line, event);
    break;
  case CAROM_EVENT_DEATH:
    put_death(line, event);
    break;
  case CAROM_EVENT_DEFLECT:
  case CAROM_EVENT_BEND:
    put_point(line, "at", event->at);
    put_point(line, "velocity", event->velocity);
    put_number(line, "time", event->time);
    put_any_text(line, "cause", event->cause);
    put_any_whole(line, "source", event->source);
    break;
  case CAROM_EVENT_BECOME:
    put_any_text(line, "type", event->type);
    put_any_text(line, "was", event->text);
    put_point(line, "at", event->at);
    break;
  case CAROM_EVENT_HEAL:
    put_number(line, "amount", event->amount);
    put_number(line, "health", event->health);
    put_point(line, "at", event->at);
    break;
  default:
    put_any_text(line, "text", event->text);
  }
  put_any_whole(line, "rule", event->rule);
  put_any_whole(line, "agent", event->agent);
}

static void append(const CaromEvent *event, const CaromEventPair *pair, GString *json)
{
  Line line;
  line.json = json;
  line.end = line.buffer;

  put(&line, "{\"tick\":");
  line.end = number_write_whole(line.end, (uint64_t)event->tick);
  put_any_text(&line, "event", carom_event_kind_name(event->kind));
  if (event->kind &
      (CAROM_EVENT_BEGIN | CAROM_EVENT_END | CAROM_EVENT_REFUSED | CAROM_EVENT_SKIPPED))
    put_contact(&line, event);
  else if (event->kind & (CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED))
    put_hit(&line, event);
  else
    put_change(&line, event);
  if (pair && event->kind & (CAROM_EVENT_BEGIN | CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED))
    put_pair(&line, pair, event->kind != CAROM_EVENT_BEGIN);
  put(&line, "}\n");
  flush(&line);
}

void carom_event_append_json(const CaromEvent *event, GString *json)
{
  append(event, NULL, json);
}

void carom_event_append_full_json(const CaromEvent *event, GString *json)
{
  append(event, event->pair, json);
}
