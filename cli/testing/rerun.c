/* The runs come one after another, as they do when a viewer rewinds: state that a plugin keeps for
 * itself is then left over from the end of the run before. */
#include "testing/rerun.h"

#include "common/escape.h"
#include "common/signals.h"
#include "shared/crash.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* How things stood after a tick. */
typedef struct {
  uint64_t hash;
  off_t log_size;
} Checkpoint;

struct Recording {
  CaromWorld *world;
  FILE *log; /* on disk, since a long run's events may not fit in memory */
  off_t log_size;
  int failure; /* an errno */
  GArray *checkpoints;
  GString *line;
};

typedef struct {
  Recording *recording;
  char *recorded; /* getline()'s buffer */
  size_t room;
  off_t offset;
  GString *divergence;     /* the first events that differ, once found */
  int64_t divergence_tick; /* the tick of those, or else the first whose state differs, or -1 */
} Rerun;

static void record(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *data)
{
  Recording *recording = data;
  GString *line = g_string_truncate(recording->line, 0);
  carom_event_append_full_json(event, line);
  if (!recording->failure && fwrite(line->str, 1, line->len, recording->log) != line->len)
    recording->failure = errno;
  recording->log_size += (off_t)line->len;
}

Recording *recording_new(CaromWorld *world)
{
  Recording *recording = g_new0(Recording, 1);
  recording->world = world;
  recording->log = tmpfile();
  recording->failure = recording->log ? 0 : errno;
  recording->checkpoints = g_array_new(FALSE, FALSE, sizeof(Checkpoint));
  recording->line = g_string_new(NULL);
  carom_world_listen(world, CAROM_EVENT_ALL, record, recording);
  return recording;
}

void recording_free(Recording *recording)
{
  carom_world_listen(recording->world, 0, record, recording);
  if (recording->log)
    fclose(recording->log);
  g_array_unref(recording->checkpoints);
  g_string_free(recording->line, TRUE);
  g_free(recording);
}

void recording_end_tick(Recording *recording)
{
  Checkpoint checkpoint = {carom_world_hash(recording->world), recording->log_size};
  g_array_append_val(recording->checkpoints, checkpoint);
}

static int64_t last_tick(const Recording *recording)
{
  return (int64_t)recording->checkpoints->len - 1;
}

static Checkpoint checkpoint_of(const Recording *recording, int64_t tick)
{
  return g_array_index(recording->checkpoints, Checkpoint, MIN(tick, last_tick(recording)));
}

/* The last tick with half of the action still to come, which may be far from the run's middle. */
static int64_t middle_tick(const Recording *recording)
{
  off_t start = checkpoint_of(recording, 0).log_size;
  off_t half = start + (recording->log_size - start) / 2;
  if (start == recording->log_size)
    return last_tick(recording) / 2;

  int64_t tick = 0;
  while (checkpoint_of(recording, tick + 1).log_size <= half)
    tick++;
  return tick;
}

/* The next recorded line of a tick, or NULL. */
static char *next_recorded(Rerun *rerun, int64_t tick)
{
  if (rerun->offset >= checkpoint_of(rerun->recording, tick).log_size)
    return NULL;
  ssize_t length = getline(&rerun->recorded, &rerun->room, rerun->recording->log);
  if (length < 0)
    return NULL;
  rerun->offset += length;
  return rerun->recorded;
}

static void note_divergence(Rerun *rerun, int64_t tick, char *first, char *again)
{
  const char *nothing = "no more events in this tick";
  rerun->divergence_tick = tick;
  append_line(rerun->divergence, "  first: %s", first ? g_strchomp(first) : nothing);
  append_line(rerun->divergence, "  again: %s", again ? g_strchomp(again) : nothing);
}

static void compare_event(const CaromWorld *world, const CaromEvent *event, void *data)
{
  Rerun *rerun = data;
  if (rerun->divergence->len)
    return;

  GString *line = g_string_truncate(rerun->recording->line, 0);
  carom_event_append_full_json(event, line);
  char *recorded = next_recorded(rerun, event->tick);
  if (recorded && g_str_equal(recorded, line->str))
    return;

  note_divergence(rerun, event->tick, recorded, line->str);
  const CaromRuleInfo *rule = carom_scenario_rule(carom_world_scenario(world), event->rule);
  if (rule)
    append_line(rerun->divergence, "  Rule %u uses the plugin '%s'.", rule->number, rule->use);
}

static void compare_tick(Rerun *rerun, const CaromWorld *world)
{
  int64_t tick = carom_world_tick(world);
  if (rerun->divergence->len)
    return;

  char *missing = next_recorded(rerun, tick);
  gboolean ends_alike = carom_world_is_over(world) == (tick == last_tick(rerun->recording));
  if (missing)
    note_divergence(rerun, tick, missing, NULL);
  else if (rerun->divergence_tick < 0 &&
           (!ends_alike || carom_world_hash(world) != checkpoint_of(rerun->recording, tick).hash))
    rerun->divergence_tick = tick;
}

static Status tell(const Rerun *rerun, const CaromSnapshot *from, const GError *error,
                   GString *lines)
{
  if (rerun->divergence_tick < 0 && !error)
    return STATUS_DONE;

  g_string_append(lines, "not deterministic: ");
  if (from)
    g_string_append_printf(lines, "a run from a snapshot of tick %" G_GINT64_FORMAT,
                           carom_snapshot_tick(from));
  else
    g_string_append(lines, "a second run");

  if (error)
    append_line(lines, " was stopped: %s", error->message);
  else if (rerun->divergence->len)
    append_line(lines, " differs at tick %" G_GINT64_FORMAT, rerun->divergence_tick);
  else
    append_line(lines, " has the same events, but its state differs from tick %" G_GINT64_FORMAT,
                rerun->divergence_tick);
  g_string_append(lines, rerun->divergence->str);
  if (!error && !rerun->divergence->len)
    append_line(lines, "  Padding in a plugin's structs of state can cause this: try -Wpadded.");
  append_line(lines, "  Look for a plugin that keeps state of its own, as in a static variable, "
                     "or that uses a clock or rand().");
  return STATUS_FAILED;
}

/* Plays from a snapshot; or else from the start, taking one there and one in the middle. */
static Status rerun_once(Recording *recording, const Setup *setup, const CaromSnapshot *from,
                         GPtrArray *snapshots, GString *lines)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GString) divergence = g_string_new(NULL);
  Rerun rerun = {.recording = recording, .divergence = divergence, .divergence_tick = -1};
  g_autoptr(CaromWorld) world = setup_new_world(setup, carom_world_scenario(recording->world));
  int64_t middle = middle_tick(recording);

  if (from)
    rerun.offset = checkpoint_of(recording, carom_snapshot_tick(from)).log_size;
  fseeko(recording->log, rerun.offset, SEEK_SET);
  carom_world_listen(world, CAROM_EVENT_ALL, compare_event, &rerun);

  gboolean going = from ? carom_world_restore(world, from) : watched_start(world, &error);
  for (; going && !divergence->len && !signals_interrupted(); going = watched_step(world, &error)) {
    compare_tick(&rerun, world);
    if (!from && (carom_world_tick(world) == 0 || carom_world_tick(world) == middle))
      g_ptr_array_add(snapshots, carom_world_snapshot(world));
  }
  free(rerun.recorded);
  return signals_interrupted() ? STATUS_INTERRUPTED : tell(&rerun, from, error, lines);
}

Status recording_rerun(Recording *recording, const Setup *setup, GString *lines)
{
  if (!recording->failure && fflush(recording->log) != 0)
    recording->failure = errno;
  if (recording->failure) {
    append_line(lines, "cannot keep the events in a temporary file: %s",
                g_strerror(recording->failure));
    return STATUS_STOPPED;
  }

  g_autoptr(GPtrArray) snapshots =
      g_ptr_array_new_with_free_func((GDestroyNotify)carom_snapshot_free);
  Status status = rerun_once(recording, setup, NULL, snapshots, lines);
  for (guint i = 0; i < snapshots->len && status == STATUS_DONE; i++)
    status = rerun_once(recording, setup, snapshots->pdata[i], NULL, lines);
  return status;
}
