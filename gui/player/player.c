#include "player/player.h"

#include <math.h>
#include <string.h>

#include "player/watcher.h"
#include "player/worker.h"
#include "run/write-back.h"

/* After a stall, play goes on from where it was rather than leap. */
#define LONGEST_FRAME_SECONDS 0.1
#define MOST_TICKS_A_FRAME 1e6

struct _Player {
  GObject parent;
  PlayerWorker *worker;
  Watcher *watcher;
  RunSource *source;
  RunState *state;
  char *error;
  ViewOptions options;
  EntryFilter *pause_on, *until;

  /* The serials of the last order of each sort, and of the last that has been carried out. */
  uint64_t opened, loaded, moved, sent, done;
  RunSource *before_trial; /* what to go back to if the trial in hand is refused */
  guint undos_before_trial;
  bool took_back;
  bool restoring; /* the load in hand only takes a trial back, so the reason stays on show */

  GPtrArray *undos, *redos; /* of RunSource */
  char *last_path;          /* of the latest change, while that can be amended */

  bool playing;
  double speed;
  int64_t goal;
  double shown, next; /* the fractions of the state's tick and of the goal's */
  double owed;        /* ticks that passed while the worker was busy */
};

G_DEFINE_FINAL_TYPE(Player, player, G_TYPE_OBJECT)

static guint changed_signal, caught_signal, lost_signal;

static void changed(Player *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static uint64_t send(Player *self, Order order)
{
  return self->sent = worker_send(self->worker, order);
}

static void send_reload(Player *self)
{
  self->loaded = self->moved =
      send(self, (Order){ORDER_RELOAD, .source = source_ref(self->source)});
}

static void set_source(Player *self, RunSource *source)
{
  G_GNUC_UNUSED g_autoptr(RunSource) earlier = self->source;
  self->source = source_ref(source);
}

static void forget_changes(Player *self)
{
  g_clear_pointer(&self->before_trial, source_unref);
  g_clear_pointer(&self->last_path, g_free);
  g_ptr_array_set_size(self->undos, 0);
  g_ptr_array_set_size(self->redos, 0);
}

static void stop_playing(Player *self)
{
  self->playing = false;
  self->shown = self->next = 1;
  self->owed = 0;
  g_clear_pointer(&self->until, filter_unref);
}

/* ---- Reports --------------------------------------------------------------------------------- */

static void watch_scenario(Player *self, const CaromScenario *scenario)
{
  const CaromScenarioInfo *info = carom_scenario_info(scenario);
  for (const char *const *file = info->files; *file; file++)
    watcher_add(self->watcher, *file);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (uint32_t rule = 1; rule <= info->rule_count; rule++) {
    const char *file = carom_scenario_rule(scenario, rule)->plugin_file;
    if (file && g_hash_table_add(seen, (void *)file))
      watcher_add(self->watcher, file);
  }
}

/* The fault may lie in an include, a map or a script that no good load has named yet. */
static void watch_culprit(Player *self, const char *message)
{
  static const char *const patterns[] = {"^(.+?):\\d+:\\d+: ",
                                         "the plugin (.+?\\.lua) was rejected"};
  for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++) {
    g_autoptr(GRegex) regex = g_regex_new(patterns[i], G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match(regex, message, 0, &match)) {
      g_autofree char *file = g_match_info_fetch(match, 1);
      watcher_add(self->watcher, file);
    }
  }
}

/* Some earlier steps of a drag may have loaded before its last was refused. */
static void take_back(Player *self)
{
  set_source(self, self->before_trial);
  g_ptr_array_set_size(self->undos, (int)MIN(self->undos->len, self->undos_before_trial));
  g_clear_pointer(&self->last_path, g_free);
  g_clear_pointer(&self->before_trial, source_unref);
  self->restoring = self->state && self->state->source != self->source;
  if (self->restoring)
    send_reload(self);
}

static void take_load(Player *self, const WorkerReport *report)
{
  bool restored =
      self->restoring && !report->error && report->state && report->state->source == self->source;
  self->restoring = false;
  if (restored)
    return;

  g_free(self->error);
  self->error = report->error ? g_strdup(report->error->message) : NULL;
  if (report->error)
    watch_culprit(self, self->error);
  else if (report->state)
    watch_scenario(self, report->state->scenario);

  bool goes_back = report->error && report->tried == self->source && self->before_trial;
  self->took_back = goes_back && self->source->save == self->before_trial->save;
  if (goes_back) {
    take_back(self);
  } else if (!report->error && report->tried == self->source && report->state) {
    /* The run has read the file, and carried the trials over to it. */
    set_source(self, report->state->source);
    g_clear_pointer(&self->before_trial, source_unref);
    if (self->source != report->tried && self->source->lost)
      g_signal_emit(self, lost_signal, 0, self->source->lost);
  }
}

static void on_report(const WorkerReport *report, void *data)
{
  Player *self = data;
  if (report->taken < self->opened)
    return; /* it is of the file that was open before */

  self->done = report->done;
  g_clear_pointer(&self->state, run_state_unref);
  self->state = report->state ? run_state_ref(report->state) : NULL;
  if (report->tried)
    take_load(self, report);

  bool arrived = self->state && self->done >= self->moved;
  bool caught = arrived && self->playing && report->caught.kind;
  if (arrived) {
    self->next = self->state->tick == self->goal ? self->next : 1;
    self->shown = self->next;
    self->goal = self->state->tick;
  }
  if (caught || (arrived && self->state->over))
    stop_playing(self);
  changed(self);
  if (caught)
    g_signal_emit(self, caught_signal, 0, &report->caught);
}

/* ---- What is open ---------------------------------------------------------------------------- */

/* Takes a source, or NULL. */
static void replace_source(Player *self, RunSource *source)
{
  forget_changes(self);
  g_clear_pointer(&self->source, source_unref);
  g_clear_pointer(&self->state, run_state_unref);
  g_clear_pointer(&self->error, g_free);
  g_clear_pointer(&self->watcher, watcher_free);
  stop_playing(self);
  self->source = source;
  self->goal = 0;
  player_set_view(self, &(CaromCamera){0}, FOLLOW_SCENARIO);

  Order order = {ORDER_OPEN, .source = source ? source_ref(source) : NULL};
  self->opened = self->loaded = self->moved = send(self, order);
  player_select(self, 0, 0);
}

void player_open(Player *self, RunSource *source)
{
  replace_source(self, source_ref(source));

  self->watcher = watcher_new((void (*)(void *))player_reload, self);
  watcher_add(self->watcher, source->path);
  g_autoptr(CaromRegistry) registry = source_new_registry(source);
  g_auto(GStrv) folders = carom_registry_folders(registry);
  for (char **folder = folders; *folder; folder++)
    watcher_add(self->watcher, *folder);
}

void player_close(Player *self)
{
  replace_source(self, NULL);
}

void player_reload(Player *self)
{
  if (!self->source)
    return;
  self->restoring = false;
  send_reload(self);
  changed(self);
}

RunSource *player_source(Player *self)
{
  return self->source;
}

RunState *player_state(Player *self)
{
  return self->state;
}

const char *player_error(Player *self)
{
  return self->error;
}

bool player_is_loading(Player *self)
{
  return self->done < self->loaded;
}

bool player_is_busy(Player *self)
{
  return self->done < self->sent;
}

/* ---- Changes --------------------------------------------------------------------------------- */

/* Goes on to another source. One that only takes something away is never taken back. */
static void change_to(Player *self, RunSource *source, bool takes_away, bool is_new_step)
{
  if (takes_away) {
    g_clear_pointer(&self->before_trial, source_unref);
  } else if (!self->before_trial) {
    self->before_trial = source_ref(self->source);
    self->undos_before_trial = self->undos->len;
  }
  if (is_new_step)
    g_ptr_array_add(self->undos, source_ref(self->source));
  g_ptr_array_set_size(self->redos, 0);
  set_source(self, source);
  player_reload(self);
}

static void change(Player *self, const char *path, const char *value, bool is_new_step)
{
  if (!self->source)
    return;
  g_autoptr(RunSource) source = source_with_trial(self->source, path, value);
  g_free(self->last_path);
  self->last_path = g_strdup(path);
  change_to(self, source, !value, is_new_step);
}

void player_try(Player *self, const char *path, const char *value)
{
  change(self, path, value, true);
}

void player_amend(Player *self, const char *path, const char *value)
{
  const char *last = self->last_path;
  bool goes_on = last && g_str_has_prefix(path, last) && strchr(".", path[strlen(last)]);
  change(self, path, value, !goes_on);
}

bool player_took_back(Player *self)
{
  return self->took_back;
}

bool player_can_undo(Player *self)
{
  return self->undos->len > 0;
}

bool player_can_redo(Player *self)
{
  return self->redos->len > 0;
}

static void retrace(Player *self, GPtrArray *from, GPtrArray *to)
{
  if (from->len == 0)
    return;
  g_clear_pointer(&self->before_trial, source_unref);
  g_clear_pointer(&self->last_path, g_free);
  g_ptr_array_add(to, self->source);
  self->source = g_ptr_array_steal_index(from, from->len - 1);
  player_reload(self);
}

void player_undo(Player *self)
{
  retrace(self, self->undos, self->redos);
}

void player_redo(Player *self)
{
  retrace(self, self->redos, self->undos);
}

bool player_write(Player *self, const char *copy, GString *doubts, GError **error)
{
  g_autoptr(RunSource) written = write_back(self->source, copy, doubts, error);
  if (!written)
    return false;
  forget_changes(self);
  set_source(self, written);
  player_reload(self);
  return true;
}

/* ---- Saves ----------------------------------------------------------------------------------- */

bool player_resume(Player *self, const char *path, GError **error)
{
  g_autoptr(RunSource) source = source_with_save(self->source, path, error);
  if (!source)
    return false;
  stop_playing(self);
  g_clear_pointer(&self->last_path, g_free);
  change_to(self, source, !path, true);
  return true;
}

void player_save(Player *self, const char *path, GTask *task)
{
  g_task_set_task_data(task, g_strdup(path), g_free);
  send(self, (Order){ORDER_SAVE, .task = task});
}

/* ---- Time ------------------------------------------------------------------------------------ */

static bool is_at_end(Player *self)
{
  return self->state && self->state->over && self->done >= self->moved;
}

void player_set_playing(Player *self, bool playing)
{
  if (playing && is_at_end(self))
    player_seek(self, 0);
  if (playing)
    self->playing = true;
  else
    stop_playing(self);
  changed(self);
}

bool player_is_playing(Player *self)
{
  return self->playing;
}

void player_set_speed(Player *self, double speed)
{
  self->speed = speed;
  changed(self);
}

double player_speed(Player *self)
{
  return self->speed;
}

/* Each call paints what the call before it asked for, and asks for the next picture. That evens
 * out the worker's delay. */
void player_advance(Player *self, double seconds)
{
  if (!self->playing || !self->state)
    return;
  double ticks_a_second = carom_scenario_info(self->state->scenario)->rate * self->speed;
  self->owed = MIN(self->owed + seconds * ticks_a_second, LONGEST_FRAME_SECONDS * ticks_a_second);
  if (self->done < self->moved)
    return;

  self->shown = self->next;
  double position = self->next + MIN(self->owed, MOST_TICKS_A_FRAME);
  double ticks = MAX(ceil(position) - 1, 0);
  self->next = position - ticks;
  self->owed = 0;
  if (ticks == 0)
    return;

  self->goal += (int64_t)ticks;
  Order order = {ORDER_PLAY, .tick = self->goal};
  order.filters[0] = self->pause_on ? filter_ref(self->pause_on) : NULL;
  order.filters[1] = self->until ? filter_ref(self->until) : NULL;
  self->moved = send(self, order);
}

double player_fraction(Player *self)
{
  return self->shown;
}

static void move(Player *self, OrderKind kind, int64_t tick)
{
  stop_playing(self);
  self->goal = tick;
  self->moved = send(self, (Order){kind, .tick = tick});
}

void player_seek(Player *self, int64_t tick)
{
  if (!self->state)
    return;

  /* Only the worker knows the ends of a run that it is still loading. */
  if (!player_is_loading(self))
    tick = CLAMP(tick, self->state->first_tick, self->state->last_tick);
  move(self, ORDER_SEEK, CLAMP(tick, 0, CAROM_ENDLESS - 1));
  changed(self);
}

int64_t player_goal(Player *self)
{
  return self->goal;
}

void player_halt(Player *self)
{
  move(self, ORDER_HALT, self->goal);
  changed(self);
}

void player_restart(Player *self)
{
  move(self, ORDER_RESTART, self->state ? self->state->first_tick : 0);
  player_set_playing(self, true);
}

void player_pause_on(Player *self, EntryFilter *filter)
{
  g_clear_pointer(&self->pause_on, filter_unref);
  self->pause_on = filter ? filter_ref(filter) : NULL;
}

void player_play_until(Player *self, EntryFilter *filter)
{
  player_set_playing(self, true);
  g_clear_pointer(&self->until, filter_unref);
  self->until = filter_ref(filter);
}

/* ---- Input and options ---------------------------------------------------------------------- */

void player_key(Player *self, const char *key, bool down)
{
  send(self, (Order){ORDER_KEY, .change = {.key = g_intern_string(key), .down = down}});
}

void player_point(Player *self, const char *axis, CaromVec at)
{
  send(self, (Order){ORDER_KEY, .change = {0, g_intern_string(axis), true, true, at}});
}

const ViewOptions *player_options(Player *self)
{
  return &self->options;
}

void player_set_options(Player *self, const ViewOptions *options)
{
  self->options = *options;
  send(self, (Order){ORDER_OPTIONS, .options = *options});
  changed(self);
}

void player_set_view(Player *self, const CaromCamera *camera, Follow follow)
{
  self->options.camera = *camera;
  self->options.follow = follow;
  send(self, (Order){ORDER_OPTIONS, .options = self->options});
}

void player_select(Player *self, CaromId first, CaromId second)
{
  ViewOptions options = self->options;
  options.selected[0] = first ? first : second;
  options.selected[1] = first && second != first ? second : 0;
  player_set_options(self, &options);
}

/* ---- The object ------------------------------------------------------------------------------ */

static void player_finalize(GObject *object)
{
  Player *self = VIEW_PLAYER(object);
  worker_stop(self->worker);
  g_clear_pointer(&self->watcher, watcher_free);
  forget_changes(self);
  g_ptr_array_unref(self->undos);
  g_ptr_array_unref(self->redos);
  g_clear_pointer(&self->source, source_unref);
  g_clear_pointer(&self->state, run_state_unref);
  g_clear_pointer(&self->pause_on, filter_unref);
  g_clear_pointer(&self->until, filter_unref);
  g_free(self->error);
  G_OBJECT_CLASS(player_parent_class)->finalize(object);
}

static void player_class_init(PlayerClass *class)
{
  G_OBJECT_CLASS(class)->finalize = player_finalize;
  changed_signal = g_signal_new("changed", VIEW_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  caught_signal = g_signal_new("caught", VIEW_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
  lost_signal = g_signal_new("lost", VIEW_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void player_init(Player *self)
{
  self->worker = worker_new(on_report, self);
  self->undos = g_ptr_array_new_with_free_func((GDestroyNotify)source_unref);
  self->redos = g_ptr_array_new_with_free_func((GDestroyNotify)source_unref);
  self->speed = self->shown = self->next = 1;
  player_set_options(self, &(ViewOptions){.show = CAROM_SHOW_DEFAULT});
}

Player *player_new(void)
{
  return g_object_new(VIEW_TYPE_PLAYER, NULL);
}
