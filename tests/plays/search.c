/* A beam search: try each move from each of the best plays so far, and keep the best of those. */
#include "search.h"

#include <math.h>

#define NEAR 8.0      /* how close the hero must come to a place on the route */
#define PER_STAGE 1e3 /* more than the distance between any two such places */
#define FIDGET 0.5    /* what a change of keys costs, so that a play holds them as a person would */
#define PATIENCE 1200 /* ticks without a better play, after which the search gives up */

typedef struct {
  CaromSnapshot *state;
  GArray *moves; /* of Keys */
  guint stage, changes;
  double score;
  uint64_t likeness; /* plays that share this are so alike that only the best is kept */
} Play;

static void play_free(void *data)
{
  Play *play = data;

  carom_snapshot_free(play->state);
  g_array_unref(play->moves);
  g_free(play);
}

static CaromObject hero_of(const Guide *guide, const CaromWorld *world)
{
  CaromObject hero;

  carom_world_object(world, carom_world_find(world, guide->hero), &hero);
  return hero;
}

static const Stage *stage_of(const Guide *guide, const Play *play)
{
  return play->stage < guide->route->len ? &g_array_index(guide->route, Stage, play->stage) : NULL;
}

static double way_to_go(const Guide *guide, const CaromWorld *world, const Play *play)
{
  const Stage *stage = stage_of(guide, play);

  if (!stage || stage->keys)
    return 0;

  CaromVec at = hero_of(guide, world).at, way = {stage->place.x - at.x, stage->place.y - at.y};

  return sqrt(way.x * way.x + way.y * way.y);
}

static double amount_of(const CaromWorld *world, const char *name)
{
  CaromId id = carom_world_find(world, name);

  if (id)
    return carom_world_get(world, id, CAROM_HEALTH);
  return carom_world_counter(world, name) + (double)carom_world_count(world, name);
}

static void describe(Play *play, double mark)
{
  play->likeness = play->likeness * 1000003 + (uint64_t)(int64_t)floor(mark);
}

static void judge(const Guide *guide, const CaromWorld *world, Play *play)
{
  CaromObject hero = hero_of(guide, world);
  double worth = PER_STAGE * play->stage;

  for (guint i = 0; i < guide->values->len; i++) {
    const Value *value = &g_array_index(guide->values, Value, i);

    worth += value->worth * amount_of(world, value->name);
  }
  play->score = worth - way_to_go(guide, world, play) - FIDGET * play->changes;

  const CaromTypeInfo *type = NULL;

  describe(play, worth);
  describe(play, hero.at.x / NEAR);
  describe(play, hero.at.y / NEAR);
  describe(play, hero.velocity.y / 2);
  for (CaromType i = 1; (type = carom_scenario_type(guide->scenario, i)); i++)
    describe(play, (double)carom_world_count(world, type->name));
}

/* Plays one more move, and leaves the world at its end. */
static Play *extend(const Guide *guide, CaromWorld *world, const Play *from, Keys keys)
{
  const char *const *names = carom_scenario_info(guide->scenario)->keys;
  const Stage *stage = stage_of(guide, from);
  Keys before = from->moves->len ? g_array_index(from->moves, Keys, from->moves->len - 1) : 0;
  Play *play = g_new(Play, 1);

  *play =
      (Play){.moves = g_array_copy(from->moves), .stage = from->stage, .changes = from->changes};
  if (stage && stage->keys) {
    keys |= stage->keys;
    play->stage++;
  }
  g_array_append_val(play->moves, keys);

  carom_world_restore(world, from->state);
  for (Keys bit = 0, changed = keys ^ before; changed; bit++, changed >>= 1)
    if (changed & 1) {
      (keys >> bit & 1 ? carom_world_press : carom_world_release)(world, names[bit]);
      play->changes++;
    }
  for (int tick = 0; tick < guide->hold && carom_world_step(world, NULL); tick++) {
    stage = stage_of(guide, play);
    if (stage && !stage->keys && way_to_go(guide, world, play) < NEAR)
      play->stage++;
  }
  judge(guide, world, play);
  return play;
}

static int best_first(const void *a, const void *b)
{
  double first = (*(Play *const *)a)->score, second = (*(Play *const *)b)->score;

  return (first < second) - (first > second);
}

static void keep_best(GPtrArray *plays, guint width)
{
  g_ptr_array_sort(plays, best_first);
  for (guint kept = 0; kept < plays->len;) {
    const Play *play = plays->pdata[kept];
    bool is_wanted = kept < width;

    for (guint i = 0; i < kept && is_wanted; i++)
      is_wanted = ((const Play *)plays->pdata[i])->likeness != play->likeness;
    if (is_wanted)
      kept++;
    else
      g_ptr_array_remove_index(plays, kept);
  }
}

/* Adds to `next` each way that a play can go on, unless one of them wins: then returns that. */
static GArray *branch(const Guide *guide, CaromWorld *world, const Play *from, GPtrArray *next)
{
  for (guint i = 0; i < guide->moves->len; i++) {
    Play *play = extend(guide, world, from, g_array_index(guide->moves, Keys, i));

    if (!carom_world_is_over(world)) {
      play->state = carom_world_snapshot(world);
      g_ptr_array_add(next, play);
      continue;
    }

    g_autoptr(GArray) moves = g_array_ref(play->moves);

    play_free(play);
    if (g_strcmp0(carom_world_outcome(world), "won") == 0)
      return g_steal_pointer(&moves);
  }
  return NULL;
}

GArray *search_play(const Guide *guide, CaromWorld *world, GError **error)
{
  if (!carom_world_start(world, error))
    return NULL;

  g_autoptr(GPtrArray) plays = g_ptr_array_new_with_free_func(play_free);
  Play first = {carom_world_snapshot(world), g_array_new(FALSE, FALSE, sizeof(Keys))};
  double record = -INFINITY;
  guint stage = 0;

  g_ptr_array_add(plays, g_memdup2(&first, sizeof first));
  for (int waited = 0; plays->len > 0 && waited < PATIENCE; waited += guide->hold) {
    g_autoptr(GPtrArray) last = plays;
    const Play *best = last->pdata[0];

    if (best->moves->len > 0 && best->score > record) {
      record = best->score;
      stage = best->stage;
      waited = 0;
    }
    plays = g_ptr_array_new_with_free_func(play_free);
    for (guint i = 0; i < last->len; i++) {
      GArray *won = branch(guide, world, last->pdata[i], plays);

      if (won)
        return won;
    }
    keep_best(plays, (guint)guide->width);
  }
  g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
              "no play won; the best passed %u of the route's %u stages, and the search ended at "
              "tick %" G_GINT64_FORMAT,
              stage, guide->route->len, carom_world_tick(world));
  return NULL;
}
