/* Copies what is painted out of a world and into a frame. */
#include "path.h"

#include <float.h>
#include <string.h>

#define TRAIL_SECONDS 0.5
#define MOST_TRACKS 1024
#define MOST_FOOTPRINTS 2000000
#define MOST_TOUCHES 20000
#define BATCH 128

struct CaromRecorder {
  EventTracker tracker;
  GBytes *ranges;
  GArray *tracks;
  int64_t trail_ticks;
  CaromFrame *latest, *earlier; /* the last frame, and the last of an earlier tick */
};

static void add_range(Ranges *ranges, double within)
{
  for (int i = 0; i < RANGES_A_TYPE; i++)
    if (ranges->within[i] == 0 || ranges->within[i] == within) {
      ranges->within[i] = within;
      return;
    }
}

static GBytes *ranges_of_types(const CaromScenario *scenario)
{
  const CaromScenarioInfo *about = carom_scenario_info(scenario);
  Ranges *ranges = g_new0(Ranges, about->type_count + 1);

  for (uint32_t rule = 1; rule <= about->rule_count; rule++) {
    double within = carom_scenario_rule(scenario, rule)->within;

    for (CaromType type = 1; within > 0 && type <= about->type_count; type++)
      if (carom_scenario_is_subject(scenario, rule, type))
        add_range(&ranges[type], within);
  }
  return g_bytes_new_take(ranges, (about->type_count + 1) * sizeof *ranges);
}

CaromRecorder *carom_recorder_new(CaromWorld *world, uint32_t show)
{
  CaromRecorder *recorder = g_new0(CaromRecorder, 1);
  const CaromScenario *scenario = carom_world_scenario(world);
  double trail_ticks = ceil(TRAIL_SECONDS * carom_scenario_info(scenario)->rate);

  tracker_init(&recorder->tracker, world, show);
  recorder->ranges = ranges_of_types(scenario);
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
  g_bytes_unref(recorder->ranges);
  g_array_unref(recorder->tracks);
  g_free(recorder);
}

void carom_recorder_set_show(CaromRecorder *recorder, uint32_t show)
{
  tracker_set_show(&recorder->tracker, show);
  if (!(show & CAROM_SHOW_TRAILS))
    g_array_set_size(recorder->tracks, 0);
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

static Look look_named(const char *name)
{
  static const char *const names[] = {"shielded", "burning", "poisoned", "slowed", "thrusting"};

  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    if (strcmp(name, names[i]) == 0)
      return 1 << i;
  return 0;
}

static gunichar initial_of(const char *text)
{
  gunichar initial = g_utf8_get_char_validated(text, -1);

  return g_unichar_validate(initial) && g_unichar_isalnum(initial) ? g_unichar_toupper(initial)
                                                                   : '?';
}

static void copy_detail(CaromFrame *frame, Sprite *sprite, const CaromObject *object)
{
  Detail *detail = frame_add_detail(frame, sprite);
  int badges = 0;

  if (object->name)
    detail->name = g_string_chunk_insert(frame->strings, object->name);
  for (int i = 0; i < CAROM_MAX_LOOKS && object->looks[i]; i++) {
    Look look = look_named(object->looks[i]);

    detail->looks |= look;
    if (look == 0)
      detail->badges[badges++] = initial_of(object->looks[i]);
  }
}

static float narrow(double number)
{
  return (float)CLAMP(number, -FLT_MAX, FLT_MAX);
}

static Sprite *add_sprite(CaromFrame *frame, const EventTracker *tracker, const CaromObject *object)
{
  Sprite *sprite = &frame->sprites[frame->sprite_count++];
  bool moved = object->age > 0;

  *sprite = (Sprite){
      .id = object->id,
      .to = object->at,
      .shape = object->shape,
      .scale = object->scale,
      .radius = carom_shape_radius(object->shape) * object->scale,
      .angle = object->angle == 0 ? 0 : (float)radians_of(object->angle),
      .spin = object->spin == 0 || !moved ? 0 : (float)radians_of(object->spin),
      .vx = narrow(object->velocity.x),
      .vy = narrow(object->velocity.y),
      .health = narrow(object->health),
      .max_health = narrow(object->max_health),
      .until = 1,
      .life_left = object->lifetime > 0 ? 1 - (float)object->age / (float)object->lifetime : 1,
      .color = tracker_color(tracker, object),
      .type = (uint16_t)object->type,
      .ghost = object->ghost,
      .newborn = !moved,
  };
  if (object->name || object->looks[0])
    copy_detail(frame, sprite, object);
  return sprite;
}

static void copy_objects(CaromFrame *frame, const EventTracker *tracker)
{
  size_t living = carom_world_count(tracker->world, NULL), read;
  CaromObject batch[BATCH];
  CaromId after = 0;

  frame->sprites = g_new(Sprite, living + tracker->dead_objects->len + 1);
  while ((read = carom_world_read_objects(tracker->world, after, batch,
                                          MIN(BATCH, living - frame->sprite_count))) > 0) {
    for (size_t i = 0; i < read; i++)
      add_sprite(frame, tracker, &batch[i]);
    after = batch[read - 1].id;
  }
  frame->info.object_count = frame->sprite_count;

  for (unsigned i = 0; i < tracker->dead_objects->len; i++) {
    const DeadObject *dead = &g_array_index(tracker->dead_objects, DeadObject, i);

    add_sprite(frame, tracker, &dead->object)->until = (float)dead->time;
  }
}

static void copy_touches(CaromFrame *frame, const CaromWorld *world)
{
  g_autoptr(GArray) contacts = carom_world_contacts(world);

  for (unsigned i = 0; i < MIN(contacts->len, MOST_TOUCHES); i++) {
    const CaromContact *contact = &g_array_index(contacts, CaromContact, i);
    CaromTouch touch;

    /* A pair that met and parted in one tick is still in contact, but has only its mark to show. */
    if (carom_world_measure(world, contact->a, contact->b, &touch) &&
        -touch.depth <= contact->within + 1e-6)
      g_array_append_val(frame->touches, touch);
  }
}

static Track track_of(const CaromFrame *frame)
{
  size_t count = frame->info.object_count;
  TrailPoint *points = g_new(TrailPoint, count);

  for (size_t i = 0; i < count; i++)
    points[i] = (TrailPoint){frame->sprites[i].id, frame->sprites[i].to, frame->sprites[i].jumped};
  return (Track){frame->info.tick, g_bytes_new_take(points, count * sizeof *points)};
}

static void lay_tracks(CaromRecorder *recorder, CaromFrame *frame)
{
  GArray *tracks = recorder->tracks;
  int64_t tick = frame->info.tick, stride = (recorder->trail_ticks - 1) / MOST_TRACKS + 1;
  size_t most = CLAMP(MOST_FOOTPRINTS / (frame->info.object_count + 1), 1, MOST_TRACKS);

  while (tracks->len > most ||
         (tracks->len > 0 && tick - g_array_index(tracks, Track, 0).tick > recorder->trail_ticks))
    g_array_remove_index(tracks, 0);

  g_array_append_vals(frame->tracks, tracks->data, tracks->len);
  for (unsigned i = 0; i < tracks->len; i++)
    g_bytes_ref(g_array_index(tracks, Track, i).points);

  if (tracks->len == 0 || tick - g_array_index(tracks, Track, tracks->len - 1).tick >= stride) {
    Track track = track_of(frame);

    g_array_append_val(tracks, track);
  }
}

/* The frame of the tick before this one, or NULL if that was not captured. */
static const CaromFrame *frame_before(CaromRecorder *recorder, int64_t tick)
{
  if (recorder->latest && recorder->latest->info.tick > tick)
    carom_recorder_reset(recorder);
  if (recorder->latest && recorder->latest->info.tick < tick) {
    carom_frame_unref(recorder->earlier);
    recorder->earlier = g_steal_pointer(&recorder->latest);
  }
  return recorder->earlier && recorder->earlier->info.tick == tick - 1 ? recorder->earlier : NULL;
}

CaromFrame *carom_recorder_capture(CaromRecorder *recorder)
{
  EventTracker *tracker = &recorder->tracker;
  CaromFrame *frame = frame_new(tracker->world);
  const CaromFrame *before = frame_before(recorder, frame->info.tick);

  tracker_advance(tracker, frame->info.tick);
  frame->ranges = g_bytes_ref(recorder->ranges);
  frame->mark_ticks = tracker->mark_ticks;
  frame->trail_ticks = recorder->trail_ticks;
  g_array_append_vals(frame->marks, tracker->marks->data, tracker->marks->len);
  copy_objects(frame, tracker);
  path_reconstruct(frame, before, tracker);
  if (tracker->show & CAROM_SHOW_CONTACTS)
    copy_touches(frame, tracker->world);
  if (tracker->show & CAROM_SHOW_TRAILS)
    lay_tracks(recorder, frame);

  carom_frame_unref(recorder->latest);
  recorder->latest = carom_frame_ref(frame);
  return frame;
}
