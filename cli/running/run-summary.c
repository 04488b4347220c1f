#include "running/run-summary.h"

#include "common/escape.h"

enum { MOST_ROWS = 12, MOST_NAMES = 4, MOST_LOOKED_AT = 4096, TICKS_SIZE = 64 };

/* Sums of fractions end in noise, which a person does not want to read. */
static void append_amount(GString *line, double amount)
{
  char text[CAROM_NUMBER_SIZE];
  g_ascii_formatd(text, sizeof text, "%.12g", amount);
  g_string_append(line, carom_format_number(text, g_ascii_strtod(text, NULL)));
}

static const char *called(ObjectLabel label)
{
  return label.name ? label.name : label.type;
}

/* "red's missile", or as much of that as is known. */
static void append_attacker(GString *line, const EventGroupKey *group_key)
{
  const char *source = called(group_key->source), *credit = called(group_key->credit);
  if (source && credit)
    g_string_append_printf(line, "%s's %s", credit, source);
  else if (source || credit)
    g_string_append(line, source ? source : credit);
  else
    g_string_append(line, "something gone");
}

static void append_rule(GString *line, const CaromWorld *world, uint32_t number)
{
  const CaromRuleInfo *rule = carom_scenario_rule(carom_world_scenario(world), number);
  if (rule)
    g_string_append_printf(line, " by rule %u (%s)", number, rule->name ? rule->name : rule->use);
}

static void append_hits(GString *line, const CaromWorld *world, const EventGroup *entry)
{
  const EventGroupKey *group_key = &entry->group_key;
  append_attacker(line, group_key);
  g_string_append_printf(line, " hit %s", called(group_key->target));
  if (entry->count > 1)
    g_string_append_printf(line, " %" G_GUINT64_FORMAT " times", entry->count);

  if (group_key->kind == CAROM_EVENT_BLOCKED) {
    g_string_append(line, ": blocked");
    append_rule(line, world, group_key->rule);
  } else {
    g_string_append(line, ": ");
    append_amount(line, entry->amount);
    g_string_append_printf(line, " damage (%s)", group_key->hit_kind);
  }
}

/* Deaths, or becomings. */
static void append_fates(GString *line, const CaromWorld *world, const EventGroup *entry)
{
  const EventGroupKey *group_key = &entry->group_key;
  gboolean death = group_key->kind == CAROM_EVENT_DEATH;
  g_autofree char *fate = death ? g_strdup("died") : g_strconcat("became ", group_key->cause, NULL);
  if (entry->count == 1)
    g_string_append_printf(line, "%s %s", called(group_key->target), fate);
  else if (group_key->target.name)
    g_string_append_printf(line, "%s %s %" G_GUINT64_FORMAT " times", group_key->target.name, fate,
                           entry->count);
  else
    g_string_append_printf(line, "%" G_GUINT64_FORMAT " x %s %s", entry->count,
                           group_key->target.type, fate);

  if (death)
    g_string_append_printf(line, ": %s", group_key->cause);
  if (group_key->hit_kind) {
    g_string_append(line, " from ");
    append_attacker(line, group_key);
    g_string_append_printf(line, " (%s)", group_key->hit_kind);
  } else if (called(group_key->source)) {
    g_string_append_printf(line, ", because of %s,", called(group_key->source));
  }
  append_rule(line, world, group_key->rule);
}

static int format_ticks(char text[TICKS_SIZE], const EventGroup *entry)
{
  if (entry->first_tick == entry->last_tick)
    return g_snprintf(text, TICKS_SIZE, "tick %" G_GINT64_FORMAT, entry->first_tick);
  return g_snprintf(text, TICKS_SIZE, "ticks %" G_GINT64_FORMAT "-%" G_GINT64_FORMAT,
                    entry->first_tick, entry->last_tick);
}

static void append_groups(GString *out, const char *heading, const CaromWorld *world,
                          const EventGroups *groups, uint32_t kinds)
{
  g_autoptr(GArray) digest = event_groups_digest(groups, kinds, MOST_ROWS);
  uint64_t untold = carom_world_event_total(world, kinds);
  char ticks[TICKS_SIZE];
  int width = 0;

  if (digest->len)
    g_string_append_printf(out, "\n%s\n", heading);
  for (guint i = 0; i < digest->len; i++) {
    int length = format_ticks(ticks, &g_array_index(digest, EventGroup, i));
    width = MAX(width, length);
  }
  for (guint i = 0; i < digest->len; i++) {
    const EventGroup *entry = &g_array_index(digest, EventGroup, i);
    g_autoptr(GString) line = g_string_new(NULL);
    (kinds & CAROM_EVENT_HIT ? append_hits : append_fates)(line, world, entry);
    format_ticks(ticks, entry);
    append_line(out, "  %-*s  %s", width, ticks, line->str);
    untold -= entry->count;
  }
  if (untold)
    append_line(out, "  and %" G_GUINT64_FORMAT " more; --events FILE lists them all", untold);
}

/* Only where they are few. They are looked for among the oldest objects, where names mostly are. */
static void append_names(GString *line, const CaromObject *objects, size_t count, CaromType type)
{
  g_autoptr(GString) names = g_string_new(NULL);
  unsigned found = 0;
  for (size_t i = 0; i < count && found <= MOST_NAMES; i++)
    if (objects[i].type == type && objects[i].name)
      g_string_append_printf(names, "%s%s", found++ ? ", " : "", objects[i].name);
  if (found && found <= MOST_NAMES)
    g_string_append_printf(line, " (%s)", names->str);
}

static void append_living(GString *out, const CaromWorld *world)
{
  g_autofree CaromObject *oldest = g_new(CaromObject, MOST_LOOKED_AT);
  size_t looked_at = carom_world_read_objects(world, 0, oldest, MOST_LOOKED_AT);
  uint64_t untold = carom_world_count(world, NULL);
  const CaromTypeInfo *info;

  g_string_append(out, untold ? "\nAlive\n" : "\nNothing is alive.\n");
  for (CaromType type = 1, rows = 0;
       rows < MOST_ROWS && (info = carom_scenario_type(carom_world_scenario(world), type));
       type++) {
    uint64_t count = carom_world_count(world, info->name);
    if (!count)
      continue;
    g_autoptr(GString) line = g_string_new(info->name);
    append_names(line, oldest, looked_at, type);
    append_line(out, "  %" G_GUINT64_FORMAT " x %s", count, line->str);
    untold -= count;
    rows++;
  }
  if (untold)
    append_line(out, "  and %" G_GUINT64_FORMAT " more; --json counts every type", untold);
}

static void append_counters(GString *out, const CaromWorld *world)
{
  const char *name;
  size_t count = 0;
  for (; (name = carom_world_counter_name(world, count)); count++) {
    if (count >= MOST_ROWS)
      continue;
    g_autoptr(GString) value = g_string_new(NULL);
    append_amount(value, carom_world_counter(world, name));
    g_string_append(out, count ? "" : "\nCounters\n");
    append_line(out, "  %s: %s", name, value->str);
  }
  if (count > MOST_ROWS)
    append_line(out, "  and %zu more; --json lists them all", count - MOST_ROWS);
}

static void append_total(GString *out, const CaromWorld *world, CaromEventKind kind,
                         const char *noun, const char *after)
{
  uint64_t total = carom_world_event_total(world, kind);
  g_string_append_printf(out, "%" G_GUINT64_FORMAT " %s%s%s", total, noun, total == 1 ? "" : "s",
                         after);
}

static void append_heading(GString *out, const Playthrough *play)
{
  int64_t tick = carom_world_tick(play->world);
  append_printable(out, carom_scenario_info(carom_world_scenario(play->world))->name);
  if (play->error)
    g_string_append_printf(out, ": stopped in tick %" G_GINT64_FORMAT ", ", tick);
  else
    g_string_append_printf(out, ": %s%" G_GINT64_FORMAT " tick%s, ",
                           play->interrupted ? "interrupted after " : "", tick,
                           tick == 1 ? "" : "s");
  append_total(out, play->world, CAROM_EVENT_BEGIN, "contact", ", ");
  append_total(out, play->world, CAROM_EVENT_HIT, "hit", ", ");
  append_total(out, play->world, CAROM_EVENT_DEATH, "death", "");
  if (carom_world_event_total(play->world, CAROM_EVENT_BECOME)) {
    g_string_append(out, ", ");
    append_total(out, play->world, CAROM_EVENT_BECOME, "change", " of type");
  }
  g_string_append_c(out, '\n');
}

static void append_verdict(GString *out, const Playthrough *play)
{
  const char *outcome = carom_world_outcome(play->world);
  size_t expectations = play->passed + play->failed + play->skipped;

  if (outcome || expectations)
    g_string_append_c(out, '\n');
  if (outcome)
    append_line(out, "Outcome: %s", outcome);
  if (!expectations)
    return;
  g_string_append_printf(out, "Expectations: %zu passed", play->passed);
  if (play->failed)
    g_string_append_printf(out, ", %zu failed", play->failed);
  if (play->skipped)
    g_string_append_printf(out, ", %zu skipped", play->skipped);
  g_string_append_c(out, '\n');
}

void run_summary_print(FILE *stream, const Playthrough *play, const EventGroups *groups)
{
  g_autoptr(GString) out = g_string_new(NULL);
  append_heading(out, play);
  if (play->resumed_at > 0)
    append_line(out, "Resumed after tick %" G_GINT64_FORMAT "; the lists begin there",
                play->resumed_at);
  append_groups(out, "Hits", play->world, groups, CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED);
  append_groups(out, "Deaths", play->world, groups, CAROM_EVENT_DEATH);
  append_groups(out, "Changes of type", play->world, groups, CAROM_EVENT_BECOME);
  append_living(out, play->world);
  append_counters(out, play->world);
  append_verdict(out, play);
  fputs(out->str, stream);
}
