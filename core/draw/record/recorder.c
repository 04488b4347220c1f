/* Makes frames, and keeps what one needs to know of those before it. */
#include "path.h"
#include "sprites.h"
#include "view.h"

#define TRAIL_SECONDS 0.5
#define MOST_TRACKS 1024
#define MOST_FOOTPRINTS 2000000
#define MOST_TOUCHES 20000

struct CaromRecorder {
  EventTracker tracker;
  GBytes *traits;
  double longest_range;
  View view;
  Survey survey;
  GArray *tracks;
  int64_t trail_ticks;
  CaromFrame *latest, *earlier; /* the last frame, and the last of an earlier tick */
};

static bool meets_itself(const CaromScenario *scenario, CaromType type)
{
  g_autoptr(GArray) cell = carom_scenario_cell(scenario, type, type);

  for (unsigned i = 0; i < cell->len; i++)
    if (carom_scenario_rule(scenario, g_array_index(cell, CaromMatch, i).rule)->pairs)
      return true;
  return false;
}

static void read_rules(CaromRecorder *recorder, const CaromScenario *scenario)
{
  const CaromScenarioInfo *about = carom_scenario_info(scenario);
  Traits *traits = g_new0(Traits, about->type_count + 1);

  for (uint32_t rule = 1; rule <= about->rule_count; rule++) {
    double within = carom_scenario_rule(scenario, rule)->within;
    double sight = rule_sight(carom_scenario_rule(scenario, rule)), longest = MAX(within, sight);

    recorder->longest_range = MAX(recorder->longest_range, longest);
    for (CaromType type = 1; longest > 0 && type <= about->type_count; type++) {
      if (carom_scenario_is_named_subject(scenario, rule, type, NULL))
        traits_add_ranges(&traits[type], within, sight);
    }
  }
  for (CaromType type = 1; type <= about->type_count; type++)
    traits[type].meets_itself = meets_itself(scenario, type);
  recorder->traits = g_bytes_new_take(traits, (about->type_count + 1) * sizeof *traits);
}

CaromRecorder *carom_recorder_new(CaromWorld *world, uint32_t show)
{
  CaromRecorder *recorder = g_new0(CaromRecorder, 1);
  const CaromScenario *scenario = carom_world_scenario(world);
  double trail_ticks = ceil(TRAIL_SECONDS * carom_scenario_info(scenario)->rate);

  tracker_init(&recorder->tracker, world, show);
  read_rules(recorder, scenario);
  recorder->tracks = tracks_new();
  recorder->trail_ticks = (int64_t)CLAMP(trail_ticks, 2, MOST_TRACKS);
  return recorder;
}

void carom_recorder_free(CaromRecorder *recorder)
{
  if (!recorder)
    return;
  carom_recorder_reset(recorder);
  tracker_clear(&recorder->tracker);
  g_bytes_unref(recorder->traits);
  g_array_unref(recorder->tracks);
  g_free(recorder);
}

void carom_recorder_set_show(CaromRecorder *recorder, uint32_t show)
{
  tracker_set_show(&recorder->tracker, show);
  if (!(show & CAROM_SHOW_TRAILS))
    g_array_set_size(recorder->tracks, 0);
}

void carom_recorder_set_view(CaromRecorder *recorder, const CaromCamera *camera, CaromId follow)
{
  recorder->view = (View){camera != NULL, camera ? *camera : (CaromCamera){0}, follow};
}

void carom_recorder_set_trail(CaromRecorder *recorder, int64_t ticks)
{
  recorder->trail_ticks = CLAMP(ticks, 1, INT64_MAX / 2);
}

int64_t carom_recorder_memory(const CaromRecorder *recorder)
{
  int64_t trail = recorder->tracker.show & CAROM_SHOW_TRAILS ? recorder->trail_ticks : 0;

  return MAX(trail, recorder->tracker.mark_ticks) + 1;
}

void carom_recorder_reset(CaromRecorder *recorder)
{
  tracker_forget(&recorder->tracker);
  g_array_set_size(recorder->tracks, 0);
  g_clear_pointer(&recorder->latest, carom_frame_unref);
  g_clear_pointer(&recorder->earlier, carom_frame_unref);
}

static void copy_touches(CaromFrame *frame, const CaromWorld *world)
{
  g_autoptr(GArray) contacts = carom_world_contacts(world);

  for (unsigned i = 0; i < contacts->len && frame->touches->len < MOST_TOUCHES; i++) {
    const CaromContact *contact = &g_array_index(contacts, CaromContact, i);
    CaromTouch touch;

    if (!frame->whole && !frame_find(frame, contact->a) && !frame_find(frame, contact->b))
      continue;

    /* A pair that met and parted in one tick is still in contact, but has only its mark to show. */
    if (carom_world_measure(world, contact->a, contact->b, &touch) &&
        -touch.depth <= contact->within + 1e-6)
      g_array_append_val(frame->touches, touch);
  }
}

static Track track_of(const CaromFrame *frame)
{
  size_t count = frame->living;
  TrailPoint *points = g_new(TrailPoint, count);

  for (size_t i = 0; i < count; i++)
    points[i] = (TrailPoint){frame->sprites[i].id, frame->sprites[i].to, frame->sprites[i].jumped};
  return (Track){frame->info.tick, g_bytes_new_take(points, count * sizeof *points),
                 g_array_ref(frame->bends)};
}

static void lay_tracks(CaromRecorder *recorder, CaromFrame *frame)
{
  GArray *tracks = recorder->tracks;
  int64_t tick = frame->info.tick, stride = (recorder->trail_ticks - 1) / MOST_TRACKS + 1;
  size_t most = CLAMP(MOST_FOOTPRINTS / (frame->living + 1), 1, MOST_TRACKS);

  while (tracks->len > most ||
         (tracks->len > 0 && tick - g_array_index(tracks, Track, 0).tick > recorder->trail_ticks))
    g_array_remove_index(tracks, 0);

  g_array_append_vals(frame->tracks, tracks->data, tracks->len);
  for (unsigned i = 0; i < tracks->len; i++) {
    g_bytes_ref(g_array_index(tracks, Track, i).points);
    g_array_ref(g_array_index(tracks, Track, i).bends);
  }

  if (tracks->len == 0 || tick - g_array_index(tracks, Track, tracks->len - 1).tick >= stride) {
    Track track = track_of(frame);

    g_array_append_val(tracks, track);
  }
}

/* The last frame of a tick before this one, or NULL. */
static const CaromFrame *frame_before(CaromRecorder *recorder, int64_t tick)
{
  if (recorder->latest && recorder->latest->info.tick > tick)
    carom_recorder_reset(recorder);
  if (recorder->latest && recorder->latest->info.tick < tick) {
    carom_frame_unref(recorder->earlier);
    recorder->earlier = g_steal_pointer(&recorder->latest);
  }
  return recorder->earlier;
}

static void copy_objects(CaromRecorder *recorder, CaromFrame *frame, const CaromFrame *earlier)
{
  EventTracker *tracker = &recorder->tracker;
  int64_t linger = tracker->show & CAROM_SHOW_TRAILS ? recorder->trail_ticks : 1;

  /* A world that has not started has no level yet. */
  if (!recorder->survey.done || (recorder->survey.typical == 0 && frame->info.object_count > 0))
    recorder->survey = survey_of(tracker->world);
  frame->survey = recorder->survey;
  view_place(&recorder->view, frame, tracker->world,
             tracker->show & CAROM_SHOW_RANGES ? recorder->longest_range : 0);

  g_autoptr(GArray) held = frame->whole ? NULL : view_list(tracker->world, frame, earlier, linger);

  sprites_copy(frame, tracker, held);
}

CaromFrame *carom_recorder_capture(CaromRecorder *recorder)
{
  EventTracker *tracker = &recorder->tracker;
  CaromFrame *frame = frame_new(tracker->world);
  const CaromFrame *earlier = frame_before(recorder, frame->info.tick);

  tracker_advance(tracker, frame->info.tick);
  frame->traits = g_bytes_ref(recorder->traits);
  frame->mark_ticks = tracker->mark_ticks;
  frame->trail_ticks = recorder->trail_ticks;
  g_array_append_vals(frame->marks, tracker->marks->data, tracker->marks->len);
  for (unsigned i = 0; i < frame->marks->len; i++)
    frame_keep_shape(frame, g_array_index(frame->marks, Mark, i).shape);
  copy_objects(recorder, frame, earlier);
  path_reconstruct(frame, earlier, tracker);
  if (tracker->show & CAROM_SHOW_CONTACTS)
    copy_touches(frame, tracker->world);
  if (tracker->show & CAROM_SHOW_TRAILS)
    lay_tracks(recorder, frame);

  carom_frame_unref(recorder->latest);
  recorder->latest = carom_frame_ref(frame);
  return frame;
}
