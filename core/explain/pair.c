#include "explain/pair.h"

#include "explain/rules.h"

#include <math.h>

static bool is_asked_about(const PairEvidence *pair, int64_t tick)
{
  return tick >= pair->first_tick && tick <= pair->last_tick;
}

static bool is_member(const PairEvidence *pair, CaromId id)
{
  return id == pair->ids[0] || id == pair->ids[1];
}

static bool are_the_pair(const PairEvidence *pair, CaromId one, CaromId other)
{
  return one != other && is_member(pair, one) && is_member(pair, other);
}

static void count(PairEvidence *pair, EventCount *tally, const CaromEvent *event)
{
  if (tally->count++ > 0)
    return;

  g_autofree char *working = workings_behind(&pair->writer.workings, event);

  tally->first = *event;
  tally->working = g_string_chunk_insert(pair->workings, working);
}

/* A living object's topmost parent, or itself; otherwise 0. */
static CaromId root_of(const CaromWorld *world, CaromId id)
{
  CaromObject object;

  while (carom_world_object(world, id, &object) && object.alive) {
    if (!object.parent)
      return id;
    id = object.parent;
  }
  return 0;
}

/* Reads the two afresh. One that is gone keeps its last values. */
static void look(PairEvidence *pair, const CaromWorld *world)
{
  for (int i = 0; i < 2; i++) {
    CaromObject now;

    if (pair->objects[i].id && carom_world_tick(world) > pair->last_tick)
      continue;
    if (object_log_record(&pair->writer.objects, pair->ids[i]) &&
        carom_world_object(world, pair->ids[i], &now)) {
      pair->objects[i] = now;
      pair->radii[i] = carom_shape_radius(now.shape) * now.scale;
    }
  }
}

static void hear_milestone(PairEvidence *pair, const CaromWorld *world, const CaromEvent *event)
{
  int side = event->id == pair->ids[1];

  if (event->kind == CAROM_EVENT_BECOME && event->time > 0 && !pair->former[side].id)
    pair->former[side] = pair->objects[side];
  look(pair, world);
  if (event->tick <= pair->last_tick)
    write_event(&pair->writer, world, event);
}

/* Keeps what a later tick's story needs to know of earlier ones. */
static void remember(PairEvidence *pair, const CaromEvent *event)
{
  if (event->kind == CAROM_EVENT_BEGIN) {
    if (pair->open_contacts++ == 0)
      pair->contact_has_hit = pair->contact_has_skip = false;
    pair->last_begin = *event;
  } else if (event->kind == CAROM_EVENT_END) {
    pair->open_contacts--;
  } else if (event->kind == CAROM_EVENT_SKIPPED) {
    pair->last_skip = *event;
    pair->contact_has_skip = true;
  } else if (event->kind == CAROM_EVENT_BEND) {
    pair->last_bend = *event;
  } else if (event->kind & (CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED)) {
    pair->last_hit = *event;
    pair->contact_has_hit = true;
  }
}

static void weigh(PairEvidence *pair, const CaromEvent *event)
{
  if (event->kind == CAROM_EVENT_BEGIN)
    count(pair, &pair->begun, event);
  else if (event->kind == CAROM_EVENT_REFUSED)
    count(pair, &pair->refused, event);
  else if (event->kind == CAROM_EVENT_SKIPPED)
    count(pair, &pair->skipped, event);
  else if (event->kind == CAROM_EVENT_BLOCKED)
    count(pair, &pair->blocked, event);
  else if (event->kind == CAROM_EVENT_BEND)
    count(pair, &pair->bent, event);
  else if (event->kind == CAROM_EVENT_HIT)
    count(pair, event->amount == event->asked ? &pair->landed : &pair->changed, event);

  /* A hit that a part relays is all the meeting that its parent has. */
  pair->met |= event->kind & (CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED) && event->id;

  /* A contact that ends once the move is under way was still one in this tick. */
  pair->met |= (event->kind & (CAROM_EVENT_BEGIN | CAROM_EVENT_BEND)) ||
               (event->kind == CAROM_EVENT_END && event->time > 0);
}

static bool is_between_them(const PairEvidence *pair, const CaromEvent *event)
{
  if (event->kind & (CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED))
    return are_the_pair(pair, event->source, event->target) ||
           are_the_pair(pair, event->source, event->id);
  if (event->kind == CAROM_EVENT_BEND)
    return event->cause && are_the_pair(pair, event->source, event->id);
  return are_the_pair(pair, event->a, event->b);
}

static void hear(const CaromWorld *world, const CaromEvent *event, void *data)
{
  const uint32_t milestones = CAROM_EVENT_SPAWN | CAROM_EVENT_BECOME | CAROM_EVENT_DEATH;
  PairEvidence *pair = data;

  object_log_hear(&pair->writer.objects, world, event);
  if ((event->kind & milestones) && is_member(pair, event->id)) {
    hear_milestone(pair, world, event);
  } else if (event->tick > pair->last_tick) {
    return;
  } else if (is_between_them(pair, event)) {
    remember(pair, event);
    if (is_asked_about(pair, event->tick)) {
      weigh(pair, event);
      write_event(&pair->writer, world, event);
    }
  } else if (event->kind == CAROM_EVENT_HIT && are_the_pair(pair, event->credit, event->target) &&
             is_asked_about(pair, event->tick)) {
    count(pair, &pair->by_proxy[event->credit == pair->ids[1]], event);
  } else if (event->kind == CAROM_EVENT_BEND && is_member(pair, event->id) &&
             g_strcmp0(event->cause, "stopped") == 0) {
    pair->last_stop = *event;
  }
}

static double shortest_way(double distance, double size, CaromEdges edges)
{
  return edges == CAROM_EDGES_WRAP ? remainder(distance, size) : distance;
}

static bool are_converging(const CaromScenario *scenario, const CaromObject *a,
                           const CaromObject *b, double width)
{
  const CaromScenarioInfo *info = carom_scenario_info(scenario);
  double x = shortest_way(b->at.x - a->at.x, info->size.x, info->edges);
  double y = shortest_way(b->at.y - a->at.y, info->size.y, info->edges);
  double vx = a->velocity.x - b->velocity.x, vy = a->velocity.y - b->velocity.y;

  return x * vx + y * vy > 0 && fabs(x * vy - y * vx) <= width * sqrt(vx * vx + vy * vy);
}

/* One of the two as it was during this tick's move. */
static const CaromObject *mover(const PairEvidence *pair, int side)
{
  return pair->former[side].id ? &pair->former[side] : &pair->objects[side];
}

static void watch(const CaromWorld *world, const CaromTouch *closest, void *data)
{
  PairEvidence *pair = data;
  const CaromScenario *scenario = pair->writer.scenario;
  int64_t tick = carom_world_tick(world);

  if (!is_asked_about(pair, tick))
    return;
  look(pair, world);

  const CaromObject *a = mover(pair, 0), *b = mover(pair, 1);
  double reach = rules_reach(scenario, (Couple){a->type, b->type, pair->objects}),
         gap = fmax(-closest->depth, 0);
  CaromId ghost = a->ghost ? a->id : b->ghost ? b->id : 0;
  PairStatus status = reach < 0 ? PAIR_STATUS_UNPAIRED
                      : ghost   ? PAIR_STATUS_GHOSTLY
                                : PAIR_STATUS_SOLID;
  ClosestApproach *approach = &pair->approaches[status];

  if (approach->ticks++ == 0 || gap < approach->gap)
    *approach = (ClosestApproach){
        .ticks = approach->ticks,
        .tick = tick,
        .time = closest->time,
        .gap = gap,
        .reach = fmax(reach, 0),
        .types = {a->type, b->type},
        .ghost = ghost,
        .stop = pair->last_stop.tick == tick ? pair->last_stop : (CaromEvent){0},
        .converging = are_converging(scenario, a, b, pair->radii[0] + pair->radii[1] + reach),
    };
}

static void after_tick(PairEvidence *pair, const CaromWorld *world)
{
  int64_t tick = carom_world_tick(world);

  look(pair, world);
  pair->former[0].id = pair->former[1].id = 0;

  CaromId roots[2] = {root_of(world, pair->ids[0]), root_of(world, pair->ids[1])};

  if (roots[0] && roots[1] && tick <= pair->last_tick)
    pair->are_family = roots[0] == roots[1];
  if (pair->open_contacts > 0 && is_asked_about(pair, tick)) {
    pair->met = true;
    pair->idle_ticks += pair->contact_has_hit && pair->last_hit.tick < tick;
  }
}

/* Takes in how the two stand in a world that was resumed from a save. */
static void adopt(PairEvidence *pair, CaromWorld *world)
{
  g_autoptr(GArray) contacts = carom_world_contacts(world);

  object_log_adopt(&pair->writer.objects, world);
  for (guint i = 0; i < contacts->len; i++) {
    const CaromContact *contact = &g_array_index(contacts, CaromContact, i);

    if (are_the_pair(pair, contact->a, contact->b))
      remember(pair, &(CaromEvent){.kind = CAROM_EVENT_BEGIN,
                                   .tick = carom_world_tick(world),
                                   .within = contact->within});
  }
}

CaromStory *pair_explain(const CaromReplay *replay, CaromId first, CaromId second, int64_t tick,
                         GError **error)
{
  const uint32_t kinds = OBJECT_LOG_EVENTS | CAROM_EVENT_BEGIN | CAROM_EVENT_END |
                         CAROM_EVENT_REFUSED | CAROM_EVENT_SKIPPED | CAROM_EVENT_BEND;
  g_autoptr(GStringChunk) workings = g_string_chunk_new(256);
  PairEvidence pair = {
      .ids = {first, second},
      .first_tick = tick,
      .last_tick = tick == CAROM_WHOLE_RUN ? CAROM_ENDLESS : tick,
      .whole_run = tick == CAROM_WHOLE_RUN,
      .workings = workings,
  };
  CaromStory *story = NULL;
  g_auto(Playback) playback;

  writer_init(&pair.writer, replay->scenario);
  pair.writer.story->first = first;
  pair.writer.story->second = second;
  playback_init(&playback, replay);
  adopt(&pair, playback.world);
  carom_world_listen(playback.world, kinds, hear, &pair);
  carom_world_watch_pair(playback.world, first, second, watch, &pair);
  workings_watch(&pair.writer.workings, playback.world, first, second, pair.last_tick);
  while (playback_advance(&playback)) {
    after_tick(&pair, playback.world);
    if (carom_world_tick(playback.world) >= pair.last_tick && pair.objects[0].id &&
        pair.objects[1].id)
      break;
  }

  if (writer_check_run(&pair.writer, &playback, tick, pair.ids, 2, error)) {
    verdict_write(&pair, playback.world);
    write_gaps(&pair.writer, &playback);
    story = writer_finish(&pair.writer);
  }
  writer_clear(&pair.writer);
  return story;
}
