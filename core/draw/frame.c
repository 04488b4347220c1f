#include "frame.h"

#include <math.h>

#define EMPTY_REACH 100.0

static void clear_track(void *track)
{
  g_bytes_unref(((Track *)track)->points);
  g_array_unref(((Track *)track)->bends);
}

GArray *tracks_new(void)
{
  GArray *tracks = g_array_new(FALSE, FALSE, sizeof(Track));

  g_array_set_clear_func(tracks, clear_track);
  return tracks;
}

static void copy_counters(CaromFrame *frame, const CaromWorld *world)
{
  const char *name;

  for (size_t i = 0; (name = carom_world_counter_name(world, i)); i++) {
    CaromCounter counter = {g_string_chunk_insert(frame->strings, name),
                            carom_world_counter(world, name)};

    g_array_append_val(frame->counters, counter);
  }
  frame->info.counters = (const CaromCounter *)frame->counters->data;
  frame->info.counter_count = frame->counters->len;
}

CaromFrame *frame_new(const CaromWorld *world)
{
  CaromFrame *frame = g_new0(CaromFrame, 1);
  CaromScenario *scenario = carom_world_scenario(world);
  const CaromScenarioInfo *about = carom_scenario_info(scenario);
  const char *outcome = carom_world_outcome(world);

  atomic_init(&frame->references, 1);
  frame->details = g_array_new(FALSE, TRUE, sizeof(Detail));
  frame->bends = g_array_new(FALSE, FALSE, sizeof(Bend));
  frame->arms = g_array_new(FALSE, FALSE, sizeof(Arm));
  frame->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
  frame->touches = g_array_new(FALSE, FALSE, sizeof(CaromTouch));
  frame->counters = g_array_new(FALSE, FALSE, sizeof(CaromCounter));
  frame->shapes = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)carom_shape_unref, NULL);
  frame->tracks = tracks_new();
  frame->strings = g_string_chunk_new(256);
  if (about->edges == CAROM_EDGES_WRAP)
    frame->period = about->size;

  frame->info.scenario = carom_scenario_ref(scenario);
  frame->info.tick = carom_world_tick(world);
  frame->info.object_count = carom_world_count(world, NULL);
  frame->info.over = carom_world_is_over(world);
  frame->info.outcome = outcome ? g_string_chunk_insert(frame->strings, outcome) : NULL;
  copy_counters(frame, world);
  return frame;
}

CaromFrame *carom_frame_ref(CaromFrame *frame)
{
  atomic_fetch_add(&frame->references, 1);
  return frame;
}

void carom_frame_unref(CaromFrame *frame)
{
  if (!frame || atomic_fetch_sub(&frame->references, 1) > 1)
    return;
  g_free(frame->sprites);
  g_array_unref(frame->details);
  g_array_unref(frame->bends);
  g_array_unref(frame->arms);
  g_array_unref(frame->marks);
  g_array_unref(frame->touches);
  g_array_unref(frame->counters);
  g_array_unref(frame->tracks);
  g_hash_table_unref(frame->shapes);
  g_bytes_unref(frame->traits);
  g_string_chunk_free(frame->strings);
  carom_scenario_unref(frame->info.scenario);
  g_free(frame);
}

const CaromFrameInfo *carom_frame_info(const CaromFrame *frame)
{
  return &frame->info;
}

void frame_keep_shape(CaromFrame *frame, const CaromShape *shape)
{
  if (shape != frame->last_shape && !g_hash_table_contains(frame->shapes, shape))
    g_hash_table_add(frame->shapes, (void *)carom_shape_ref(shape));
  frame->last_shape = shape;
}

const Sprite *frame_find(const CaromFrame *frame, CaromId id)
{
  size_t low = 0, high = frame->living;

  while (low < high) {
    size_t middle = low + (high - low) / 2;

    if (frame->sprites[middle].id == id)
      return &frame->sprites[middle];
    if (frame->sprites[middle].id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

const Detail *frame_detail(const CaromFrame *frame, const Sprite *sprite)
{
  static const Detail none;

  return sprite->detail ? &g_array_index(frame->details, Detail, sprite->detail - 1) : &none;
}

Detail *frame_add_detail(CaromFrame *frame, Sprite *sprite)
{
  if (sprite->detail == 0)
    sprite->detail = g_array_set_size(frame->details, frame->details->len + 1)->len;
  return &g_array_index(frame->details, Detail, sprite->detail - 1);
}

Bend *bends_of(const GArray *bends, CaromId id, unsigned *count)
{
  unsigned low = 0, high = bends->len;

  while (low < high) {
    unsigned middle = low + (high - low) / 2;

    if (g_array_index(bends, Bend, middle).id < id)
      low = middle + 1;
    else
      high = middle;
  }
  while (high < bends->len && g_array_index(bends, Bend, high).id == id)
    high++;
  *count = high - low;
  return high > low ? &g_array_index(bends, Bend, low) : NULL;
}

static CaromVec follow_parents(const CaromFrame *frame, const Sprite *part, double fraction)
{
  const Detail *detail = frame_detail(frame, part);
  double time = fraction - part->until;
  CaromVec at = detail->lead ? plus(part->to, minus(sprite_at(frame, detail->lead, fraction),
                                                    sprite_at(frame, detail->lead, part->until)))
                             : along(part->to, (CaromVec){part->vx, part->vy}, time);

  for (uint32_t i = 0; i < detail->arm_count; i++) {
    Arm arm = g_array_index(frame->arms, Arm, detail->first_arm + i);

    at = plus(at, minus(turned(arm.offset, turn_of(arm.rate * time)), arm.offset));
  }
  return at;
}

CaromVec frame_follow_path(const CaromFrame *frame, const Sprite *sprite, double fraction)
{
  const Detail *detail = frame_detail(frame, sprite);
  Bend start = {.at = sprite->from}, end = {.at = sprite->to, .time = sprite->until};

  if (detail->follows)
    return follow_parents(frame, sprite, fraction);
  for (uint32_t i = 0; i < detail->bend_count; i++) {
    Bend bend = g_array_index(frame->bends, Bend, detail->first_bend + i);

    if (bend.time > fraction) {
      end = (Bend){.at = minus(bend.at, bend.jump), .time = bend.time};
      break;
    }
    start = bend;
  }
  if (fraction >= end.time)
    return end.at;
  return between(start.at, end.at, (fraction - start.time) / (end.time - start.time));
}

gboolean carom_frame_locate(const CaromFrame *frame, double fraction, CaromId id, CaromVec *at)
{
  const Sprite *sprite = frame_find(frame, id);
  CaromVec middle = {frame->period.x / 2, frame->period.y / 2};

  if (!sprite)
    return FALSE;
  *at = nearest_copy(sprite_at(frame, sprite, valid_fraction(fraction)), middle, frame->period);
  return TRUE;
}

gboolean carom_frame_bounds(const CaromFrame *frame, CaromVec *low, CaromVec *high)
{
  bool sized = carom_scenario_info(frame->info.scenario)->size.x > 0;
  Box box = sized || !frame->whole ? frame->survey.level : NO_BOX;

  for (size_t i = 0; i < frame->living && !sized; i++)
    box = box_union(box, box_about(frame->sprites[i].to, frame->sprites[i].radius));

  bool known = box.low.x <= box.high.x;

  if (!known)
    box = box_about((CaromVec){0, 0}, EMPTY_REACH);
  *low = box.low;
  *high = box.high;
  return known;
}

/* ---- Ranges ---------------------------------------------------------------------------------- */

static void add_range(double ranges[RANGES_A_TYPE], double range)
{
  for (int i = 0; i < RANGES_A_TYPE; i++)
    if (ranges[i] == 0 || ranges[i] == range) {
      ranges[i] = range;
      return;
    }
}

double rule_sight(const CaromRuleInfo *rule)
{
  for (uint32_t i = 0; i < rule->plugin->param_count; i++) {
    if (!rule->values[i] || !g_str_equal(rule->plugin->params[i].name, "range"))
      continue;

    char *end;
    double range = g_ascii_strtod(rule->values[i], &end);

    return *end == '\0' && isfinite(range) ? MAX(range, 0) : 0;
  }
  return 0;
}

void traits_add_ranges(Traits *traits, double within, double sight)
{
  add_range(traits->within, within);
  add_range(traits->sight, sight);
}

Traits frame_own_traits(const CaromFrame *frame, const Sprite *sprite)
{
  const CaromScenario *scenario = frame->info.scenario;
  Traits traits = *frame_traits(frame, sprite);
  const char *name = frame_detail(frame, sprite)->name;
  const CaromRuleInfo *rule;

  for (uint32_t number = 1; name && (rule = carom_scenario_rule(scenario, number)); number++)
    if (carom_scenario_is_named_subject(scenario, number, sprite->type, name))
      traits_add_ranges(&traits, rule->within, rule_sight(rule));
  return traits;
}
