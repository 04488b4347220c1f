/* Stories of random pairs agree with the event log, and asking changes no result. */
#include <carom/carom.h>

enum { TICKS = 30, SEEDS = 3, QUESTIONS = 120 };

static const char brawl[] =
    "ticks: 30\n"
    "world: {size: [90, 90], edges: wrap}\n"
    "types:\n"
    "  wasp:  {shape: {circle: 4}, health: 3, team: red}\n"
    "  bee:   {shape: {box: [9, 7]}, health: 4}\n"
    "  ant:   {shape: {capsule: [6, 3]}, health: 2}\n"
    "  grub:  {shape: {circle: 5}, lifetime: 12}\n"
    "  wisp:  {shape: {circle: 5}, ghost: true}\n"
    "rules:\n"
    "  - {between: [wasp, [bee, ant, wisp]], use: damage}\n"
    "  - {between: [wasp, wasp], use: damage, if: {team: other}}\n"
    "  - {between: [bee, ant], use: tally, within: 3}\n"
    "  - {between: [grub, [wasp, ant]], use: damage, with: {max-hits: 2}}\n"
    "  - {between: [ant, bee], use: ignore, with: {first: 12}}\n"
    "  - {for: ant, use: immunity, with: {cycle: [6, 6]}}\n"
    "  - {for: bee, use: resist, with: {factor: 0.5}}\n"
    "  - {for: ant, use: spawn-on-death, with: {spawn: grub, speed: 2, random: true}}\n"
    "  - {for: wasp, use: emit, with: {spawn: grub, key: fire, every: 50, speed: 3, offset: 12}}\n"
    "objects:\n"
    "  - {type: wasp, scatter: {count: 4, speed: [0, 4]}}\n"
    "  - {type: bee, scatter: {count: 3, speed: [0, 2]}}\n"
    "  - {type: ant, scatter: {count: 4, speed: [0, 2]}}\n"
    "  - {type: wisp, scatter: {count: 1, speed: 1}}\n";

typedef struct {
  uint64_t seed;
  int64_t cancel_at;
  GArray *log;
  CaromId object_count;
  uint64_t hash; /* of a plain run, before its last tick */
  unsigned hashes_checked;
} Run;

/* What the log says of a pair in some ticks. */
typedef struct {
  bool met, refused, skipped, blocked, changed, landed, hit_before;
} Facts;

static CaromScenario *load(void)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;
  CaromScenario *scenario = carom_scenario_parse(brawl, -1, "brawl.yaml", registry, NULL, &error);

  g_assert_no_error(error);
  return scenario;
}

static void prepare(CaromWorld *world, void *data)
{
  carom_world_set_seed(world, ((Run *)data)->seed);
}

static gboolean before_tick(CaromWorld *world, void *data)
{
  Run *run = data;
  int64_t next = carom_world_tick(world) + 1;

  if (next == 9)
    carom_world_press(world, "fire");
  if (next == TICKS && run->hash) {
    g_assert_cmphex(carom_world_hash(world), ==, run->hash);
    run->hashes_checked++;
  } else if (next == TICKS) {
    run->hash = carom_world_hash(world);
  }
  return next != run->cancel_at;
}

static void keep(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *data)
{
  Run *run = data;

  g_array_append_vals(run->log, event, 1);
  if (event->kind == CAROM_EVENT_SPAWN)
    run->object_count = event->id;
}

static void play(CaromScenario *scenario, Run *run, bool listen)
{
  g_autoptr(CaromWorld) world = carom_world_new(scenario);

  prepare(world, run);
  carom_world_listen(world, listen ? CAROM_EVENT_ALL : 0, keep, run);
  g_assert_true(carom_world_start(world, NULL));
  while (!carom_world_is_over(world) && before_tick(world, run))
    g_assert_true(carom_world_step(world, NULL));
}

static bool is_of_pair(const CaromEvent *event, CaromId a, CaromId b)
{
  CaromId one = event->target ? event->source : event->a;
  CaromId other = event->target ? event->target : event->b;

  return (one == a && other == b) || (one == b && other == a);
}

static Facts facts_of(const Run *run, CaromId a, CaromId b, int64_t tick)
{
  Facts facts = {0};
  int open = 0;

  for (guint i = 0; i < run->log->len; i++) {
    const CaromEvent *event = &g_array_index(run->log, CaromEvent, i);
    CaromEventKind kind = event->kind;

    if (!is_of_pair(event, a, b) || (tick != CAROM_WHOLE_RUN && event->tick > tick))
      continue;
    open += (kind == CAROM_EVENT_BEGIN) - (kind == CAROM_EVENT_END);
    if (event->tick < tick) {
      facts.hit_before |= kind == CAROM_EVENT_HIT || kind == CAROM_EVENT_BLOCKED;
      continue;
    }
    facts.met |= kind == CAROM_EVENT_BEGIN || (kind == CAROM_EVENT_END && event->time > 0);
    facts.refused |= kind == CAROM_EVENT_REFUSED;
    facts.skipped |= kind == CAROM_EVENT_SKIPPED;
    facts.blocked |= kind == CAROM_EVENT_BLOCKED;
    facts.changed |= kind == CAROM_EVENT_HIT && event->by;
    facts.landed |= kind == CAROM_EVENT_HIT && !event->by;
  }
  facts.met |= open > 0 || facts.blocked || facts.changed || facts.landed;
  return facts;
}

/* The tick of an object's event of a kind, or -1. */
static int64_t tick_of(const Run *run, CaromEventKind kind, CaromId id)
{
  for (guint i = 0; i < run->log->len; i++) {
    const CaromEvent *event = &g_array_index(run->log, CaromEvent, i);

    if (event->kind == kind && event->id == id)
      return event->tick;
  }
  return -1;
}

static bool either_at(const Run *run, CaromEventKind kind, const CaromStory *story)
{
  return tick_of(run, kind, story->first) == story->tick ||
         tick_of(run, kind, story->second) == story->tick;
}

static bool agrees(const Run *run, const CaromStory *story, int64_t tick)
{
  Facts facts = facts_of(run, story->first, story->second, tick);
  bool struck = facts.landed || facts.changed, apart = !facts.met && !facts.refused;
  bool whole = tick == CAROM_WHOLE_RUN;

  switch (story->reason) {
  case CAROM_REASON_UNPAIRED:
    return !facts_of(run, story->first, story->second, CAROM_WHOLE_RUN).met && apart;
  case CAROM_REASON_GHOST:
    return apart && (story->first == 12 || story->second == 12);
  case CAROM_REASON_NOT_YET_ADDED:
    return apart && either_at(run, CAROM_EVENT_SPAWN, story) &&
           story->tick >= (whole ? TICKS : tick);
  case CAROM_REASON_ALREADY_DEAD:
    return apart && either_at(run, CAROM_EVENT_DEATH, story) && (whole || story->tick <= tick);
  case CAROM_REASON_MISSED:
    return apart && story->gap > 0 && (whole || story->tick == tick);
  case CAROM_REASON_REFUSED:
    return !facts.met && facts.refused && story->rule == 5;
  case CAROM_REASON_CONDITION_FAILED:
    return facts.met && !struck && story->rule == 2 &&
           facts_of(run, story->first, story->second, story->tick).skipped;
  case CAROM_REASON_BLOCKED:
    return facts.blocked && !struck && story->rule == 6;
  case CAROM_REASON_CHANGED:
    return facts.changed && !facts.landed && story->rule == 7;
  case CAROM_REASON_ALREADY_HIT:
    return facts.met && facts.hit_before && !struck && !facts.blocked;
  case CAROM_REASON_HIT:
    return facts.landed && facts_of(run, story->first, story->second, story->tick).landed;
  case CAROM_REASON_MET:
    return facts.met && !struck && !facts.blocked && !facts.skipped && !facts.hit_before;
  default:
    return false;
  }
}

/* Half are at random, and half near a contact, since chance alone seldom finds one. */
static void choose_question(const Run *run, GRand *random, CaromId *a, CaromId *b, int64_t *tick)
{
  *a = (CaromId)g_rand_int_range(random, 1, (int)run->object_count + 1);
  *b = (*a + (CaromId)g_rand_int_range(random, 0, (int)run->object_count - 1)) % run->object_count +
       1;
  *tick = g_rand_int_range(random, 1, TICKS + 1);
  for (bool seek = g_rand_boolean(random); seek;) {
    const CaromEvent *event =
        &g_array_index(run->log, CaromEvent, g_rand_int_range(random, 0, (int)run->log->len));

    seek = !event->a;
    if (event->a) {
      int64_t near = event->tick + g_rand_int_range(random, 0, 2);

      *a = event->b;
      *b = event->a;
      *tick = MIN(near, TICKS);
    }
  }
  if (g_rand_int_range(random, 0, 4) == 0)
    *tick = CAROM_WHOLE_RUN;
}

static void test_random_pairs(void)
{
  g_autoptr(CaromScenario) scenario = load();
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  unsigned seen[CAROM_REASON_MET + 1] = {0};

  for (uint64_t seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(GArray) log = g_array_new(FALSE, FALSE, sizeof(CaromEvent));
    Run run = {seed, .log = log};
    CaromReplay replay = {scenario, prepare, before_tick, &run};

    play(scenario, &run, false);
    play(scenario, &run, true);
    for (int i = 0; i < QUESTIONS; i++) {
      CaromId a, b;
      int64_t tick;

      choose_question(&run, random, &a, &b, &tick);

      g_autoptr(CaromStory) story = carom_explain_ids(&replay, a, b, tick, NULL);
      g_assert_nonnull(story);
      if (!agrees(&run, story, tick))
        g_error("seed %d, tick %d, %s:\n%s", (int)seed, (int)tick, carom_reason_name(story->reason),
                carom_story_text(story));
      seen[story->reason]++;
    }
    g_assert_cmpuint(run.hashes_checked, >, QUESTIONS / 8);
  }
  for (CaromReason reason = 0; reason <= CAROM_REASON_MET; reason++)
    if (!seen[reason])
      g_error("no question had the reason %s", carom_reason_name(reason));
}

static void test_lives(void)
{
  g_autoptr(CaromScenario) scenario = load();
  g_autoptr(GArray) log = g_array_new(FALSE, FALSE, sizeof(CaromEvent));
  Run run = {1, .log = log};

  play(scenario, &run, true);
  for (CaromId id = 1; id <= run.object_count; id++) {
    g_autoptr(CaromStory) story = carom_explain_ids(
        &(CaromReplay){scenario, prepare, before_tick, &run}, id, 0, CAROM_WHOLE_RUN, NULL);
    int64_t died = tick_of(&run, CAROM_EVENT_DEATH, id);

    g_assert_cmpint(story->reason, ==, died < 0 ? CAROM_REASON_ALIVE : CAROM_REASON_DIED);
    g_assert_cmpint(story->tick, ==, died < 0 ? TICKS : died);
  }
}

static void test_cancelling(void)
{
  g_autoptr(CaromScenario) scenario = load();
  g_autoptr(GError) error = NULL;
  Run run = {1, .cancel_at = 5};
  CaromReplay replay = {scenario, prepare, before_tick, &run};

  g_assert_null(carom_explain(&replay, "1", "#2", CAROM_WHOLE_RUN, &error));
  g_assert_null(carom_explain(&replay, "1", NULL, CAROM_WHOLE_RUN, &error));
  g_assert_null(carom_explain(&replay, "nobody", NULL, CAROM_WHOLE_RUN, &error));
  g_assert_null(carom_trial_run(&replay));
  g_assert_no_error(error);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/replay/random-pairs", test_random_pairs);
  g_test_add_func("/replay/lives", test_lives);
  g_test_add_func("/replay/cancelling", test_cancelling);
  return g_test_run();
}
