#include "run/run.h"

#include "cli/shared/crash.h"
#include "run/keyframes.h"

enum { HISTORY_ROOM = 200000 };

/* Past this id, the first objects of a run are a level's tiles, and would crowd out all else. */
enum { MOST_FIRST_SPAWNS = 10000 };

/* A new frame is taken when this much more than the picture would no longer be in the old. */
#define LOOK_AHEAD 1.2

/* What the recorder can show only if it was listening at the time. */
#define GATHERED (CAROM_SHOW_MARKS | CAROM_SHOW_CONTACTS | CAROM_SHOW_TRAILS)

struct Run {
  RunSource *source;
  Document *document;
  GHashTable *first_parents;
  CaromWorld *world;
  CaromRecorder *recorder;
  Keyframes keyframes;
  History *history;
  Activity *activity;
  Series *series;
  ViewOptions options;

  InputLog *inputs;
  GPtrArray *held;  /* the keys that the user has down */
  CaromVec pointer; /* as last recorded, if its axis is among those */
  bool live;        /* the user has taken over, so the input log holds no later play */

  CaromFrame *frame; /* of the present tick, once captured */
  CaromFrame *furthest;
  int64_t first_tick; /* 0, or that of the source's save */
  int64_t ended;      /* the tick at which it was seen to end, or else -1 */
  GError *stop;
  bool stale; /* the present tick must be played again */

  /* For the listener, during a tick. */
  bool keeping;
  const EntryFilter *watched[2];
  HistoryEntry caught;
};

static void hear(const CaromWorld *world, const CaromEvent *event, void *data)
{
  Run *run = data;
  if (event->tick == 0 && event->kind == CAROM_EVENT_SPAWN && event->id > MOST_FIRST_SPAWNS)
    return;

  g_auto(HistoryEntry) entry = entry_from_event(world, event);
  activity_hear(run->activity, &entry);
  if (run->keeping)
    history_add(run->history, &entry);
  if (entry.kind == CAROM_EVENT_DEATH && !entry.subject.ghost)
    history_mark_death(run->history, entry.tick);
  for (size_t i = 0; i < G_N_ELEMENTS(run->watched) && !run->caught.kind; i++)
    if (filter_wants(run->watched[i], &entry, carom_world_scenario(world)))
      run->caught = entry_copy(&entry);
}

static void finish_tick(Run *run)
{
  keyframes_offer(&run->keyframes, run->world);
  if (!run->stop)
    series_add(run->series, run->world);
  if (carom_world_is_over(run->world))
    run->ended = run_tick(run);
}

static CaromId followed(const Run *run)
{
  const char *name = carom_scenario_info(carom_world_scenario(run->world))->follow;
  if (run->options.follow == FOLLOW_SELECTION)
    return run->options.selected[0];
  return run->options.follow == FOLLOW_SCENARIO && name ? carom_world_find(run->world, name) : 0;
}

static CaromFrame *capture(Run *run)
{
  if (run->frame)
    return run->frame;
  const CaromCamera *camera = &run->options.camera;
  CaromId follow = followed(run);
  carom_recorder_set_view(run->recorder, camera->width > 0 || follow ? camera : NULL, follow);
  return run->frame = carom_recorder_capture(run->recorder);
}

static void note_parents(Run *run)
{
  CaromObject object;
  for (CaromId last = 0; carom_world_read_objects(run->world, last, &object, 1); last = object.id)
    if (object.parent)
      g_hash_table_insert(run->first_parents, GSIZE_TO_POINTER(object.id),
                          GSIZE_TO_POINTER(object.parent));
}

Run *run_new(RunSource *wanted, const Run *earlier, const ViewOptions *options, GError **error)
{
  g_autoptr(RunSource) source = source_refreshed(wanted);
  g_autoptr(CaromScenario) scenario = source_load(source, error);
  if (!scenario)
    return NULL;

  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  if (!source_prepare(source, world, error))
    return NULL;

  Run *run = g_new0(Run, 1);
  run->source = source_ref(source);
  run->document = source_document(source);
  run->first_parents = g_hash_table_new(NULL, NULL);
  run->world = g_steal_pointer(&world);
  run->first_tick = run_tick(run);
  run->recorder = carom_recorder_new(run->world, options->show);
  keyframes_init(&run->keyframes, source->rewind_bytes);
  run->history = history_new(scenario, HISTORY_ROOM);
  run->activity = activity_new(scenario);
  run->series = series_new(scenario);
  run->options = *options;
  run->inputs = earlier ? input_log_ref(earlier->inputs) : input_log_new();
  run->held = earlier ? g_ptr_array_copy(earlier->held, NULL, NULL) : g_ptr_array_new();
  run->live = earlier && earlier->live;
  run->ended = -1;

  carom_world_listen(run->world, CAROM_EVENT_ALL, hear, run);
  run->keeping = history_begin_tick(run->history, run->first_tick);
  watched_start(run->world, &run->stop);
  if (run->document)
    note_parents(run);
  finish_tick(run);
  capture(run); /* the level is that of the first tick, wherever a reload goes on to */
  return run;
}

void run_free(Run *run)
{
  entry_clear(&run->caught);
  g_clear_error(&run->stop);
  carom_frame_unref(run->furthest);
  carom_frame_unref(run->frame);
  g_ptr_array_unref(run->held);
  input_log_unref(run->inputs);
  series_free(run->series);
  activity_free(run->activity);
  history_unref(run->history);
  keyframes_clear(&run->keyframes);
  carom_recorder_free(run->recorder);
  carom_world_free(run->world);
  g_hash_table_unref(run->first_parents);
  document_unref(run->document);
  source_unref(run->source);
  g_free(run);
}

/* ---- Moving in time -------------------------------------------------------------------------- */

int64_t run_tick(const Run *run)
{
  return carom_world_tick(run->world);
}

bool run_is_at(const Run *run, int64_t tick)
{
  int64_t now = run_tick(run);
  tick = MAX(tick, run->first_tick);
  return !run->stale && (now == tick || (now < tick && carom_world_is_over(run->world)));
}

static void step(Run *run, bool will_be_seen)
{
  bool for_matrix = will_be_seen && run->options.matrix;
  if (for_matrix)
    activity_before_tick(run->activity, run->world);
  g_clear_pointer(&run->frame, carom_frame_unref);
  run->keeping = history_begin_tick(run->history, run_tick(run) + 1);
  input_log_press(run->inputs, run->world);
  watched_step(run->world, &run->stop);
  if (for_matrix)
    activity_after_tick(run->activity, run->world);
  finish_tick(run);
}

static void restore(Run *run, const CaromSnapshot *snapshot)
{
  carom_world_restore(run->world, snapshot);
  carom_recorder_reset(run->recorder);
  activity_reset(run->activity);
  g_clear_pointer(&run->frame, carom_frame_unref);
  g_clear_error(&run->stop);
  run->stale = false;
}

void run_approach(Run *run, int64_t tick)
{
  tick = MAX(tick, run->first_tick);
  if (run->ended >= 0)
    tick = MIN(tick, run->ended);

  /* Marks and trails linger, so a tick looks as it did in play only if these led up to it. */
  int64_t lead_in = tick - MAX(carom_recorder_memory(run->recorder), 1);
  const CaromSnapshot *keyframe = keyframes_find(&run->keyframes, lead_in);
  int64_t now = run_tick(run);
  if (keyframe && (run->stale || now > tick || carom_snapshot_tick(keyframe) > now)) {
    restore(run, keyframe);
    return;
  }

  if (now == tick - 1 || (now >= lead_in && (run->options.show & CAROM_SHOW_TRAILS)))
    capture(run);
  step(run, now >= lead_in);
}

const HistoryEntry *run_step_watching(Run *run, const EntryFilter *first, const EntryFilter *second)
{
  entry_clear(&run->caught);
  run->caught.kind = 0;
  run->watched[0] = first;
  run->watched[1] = second;
  if (run->options.show & CAROM_SHOW_TRAILS)
    capture(run);
  step(run, true);
  run->watched[0] = run->watched[1] = NULL;
  return run->caught.kind ? &run->caught : NULL;
}

static bool frame_suits_view(const Run *run)
{
  CaromCamera wider = run->options.camera;
  wider.zoom /= LOOK_AHEAD;
  return wider.width == 0 || carom_frame_covers(run->frame, &wider);
}

void run_set_options(Run *run, const ViewOptions *options)
{
  uint32_t added = options->show & ~run->options.show;
  if (options->show != run->options.show)
    carom_recorder_set_show(run->recorder, options->show);
  if ((added & GATHERED) && run_tick(run) > run->first_tick)
    run->stale = true;
  run->options = *options;
  if (!run->frame)
    return;

  /* Where the objects that come into view have been is known only by playing up to here again. */
  bool suits = frame_suits_view(run);
  if (!suits && (options->show & (CAROM_SHOW_TRAILS | CAROM_SHOW_PATHS)) &&
      run_tick(run) > run->first_tick)
    run->stale = true;
  if (!suits || (added & CAROM_SHOW_RANGES) ||
      carom_frame_info(run->frame)->followed != followed(run))
    g_clear_pointer(&run->frame, carom_frame_unref);
}

/* ---- Keys ------------------------------------------------------------------------------------ */

static void forget_after(Run *run, int64_t tick)
{
  input_log_cut(&run->inputs, tick);
  keyframes_drop_after(&run->keyframes, tick);
  history_drop_after(run->history, tick);
  series_cut(run->series, tick);
  g_clear_pointer(&run->furthest, carom_frame_unref);
  if (run->ended > tick)
    run->ended = -1;
}

void run_key(Run *run, const char *key, bool down)
{
  bool was_down = g_ptr_array_find(run->held, key, NULL);
  if (down == was_down || (down && carom_world_is_over(run->world)))
    return;
  if (!run->live)
    forget_after(run, run_tick(run));
  run->live = true;

  if (down)
    g_ptr_array_add(run->held, (void *)key);
  else
    g_ptr_array_remove(run->held, (void *)key);
  input_log_add(&run->inputs, (KeyChange){run_tick(run) + 1, key, down});
}

void run_point(Run *run, const char *axis, CaromVec at)
{
  bool was_set = g_ptr_array_find(run->held, axis, NULL);
  bool is_replay = input_log_goes_on(run->inputs, run_tick(run)) ||
                   carom_scenario_info(carom_world_scenario(run->world))->script_sets_axes;
  if ((was_set && at.x == run->pointer.x && at.y == run->pointer.y) ||
      carom_world_is_over(run->world) || (!run->live && is_replay))
    return;
  if (!run->live)
    forget_after(run, run_tick(run));
  run->live = true;

  if (!was_set)
    g_ptr_array_add(run->held, (void *)axis);
  run->pointer = at;
  input_log_add(&run->inputs, (KeyChange){run_tick(run) + 1, axis, true, true, at});
}

void run_let_go(Run *run)
{
  /* After a reload the run may not yet be back where these keys went down. */
  int64_t tick = run_tick(run) + 1;
  if (run->inputs->count > 0)
    tick = MAX(tick, run->inputs->changes[run->inputs->count - 1].tick);
  for (guint i = 0; i < run->held->len; i++)
    input_log_add(&run->inputs, (KeyChange){.tick = tick, .key = run->held->pdata[i]});
  g_ptr_array_set_size(run->held, 0);
  run->live = false;
}

void run_forget_play(Run *run)
{
  run_let_go(run);
  forget_after(run, run->first_tick);
  run->stale = run_tick(run) > run->first_tick;
}

/* ---- Reading --------------------------------------------------------------------------------- */

const RunSource *run_source(const Run *run)
{
  return run->source;
}

bool run_save(Run *run, const char *path, GError **error)
{
  /* The releases are no part of this run, so the tick is played again without them. */
  run->stale |= input_log_let_go(run->inputs, run->world);
  return carom_world_save_file(run->world, path, error);
}

static int64_t last_tick(const Run *run)
{
  if (run->ended >= 0)
    return run->ended;
  return run_flags_last_tick(&run->source->flags, carom_world_scenario(run->world));
}

RunState *run_get_state(Run *run)
{
  CaromFrame *frame = capture(run);
  if (!run->furthest || run_tick(run) > carom_frame_info(run->furthest)->tick) {
    carom_frame_unref(run->furthest);
    run->furthest = carom_frame_ref(frame);
  }

  CaromScenario *scenario = carom_world_scenario(run->world);
  uint32_t rule_count = carom_scenario_info(scenario)->rule_count;
  series_read(run->series, run->world);
  RunState *state = run_state_new();
  *state = (RunState){
      .source = source_ref(run->source),
      .document = document_ref(run->document),
      .first_parents = g_hash_table_ref(run->first_parents),
      .scenario = carom_scenario_ref(scenario),
      .frame = carom_frame_ref(frame),
      .furthest = carom_frame_ref(run->furthest),
      .history = history_ref(run->history),
      .inputs = input_log_ref(run->inputs),
      .activity = activity_copy(run->activity),
      .series = series_excerpt(run->series, MOST_CHARTED),
      .tick = run_tick(run),
      .first_tick = run->first_tick,
      .last_tick = last_tick(run),
      .over = carom_world_is_over(run->world),
      .stop = run->stop ? g_strdup(run->stop->message) : NULL,
      .firings = g_new(uint64_t, rule_count),
  };
  for (uint32_t i = 0; i < rule_count; i++)
    state->firings[i] = carom_world_rule_acts(run->world, i + 1);
  for (int i = 0; i < MOST_SELECTED; i++)
    details_fill(&state->details[i], run->world, run->history, run->options.selected[i]);
  return state;
}

uint64_t run_hash(const Run *run)
{
  return carom_world_hash(run->world);
}

size_t run_rewind_bytes(const Run *run)
{
  return run->keyframes.bytes;
}
