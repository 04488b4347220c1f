/* Types whose objects spawn more of their own type, directly or by way of others. */
#include "scenario/reader.h"

/* A search of the types, breadth first, along one way of spawning. */
typedef struct {
  CaromSelector **links; /* for each type, those that it leads to */
  CaromType *from;       /* for each type, the one from which the search reached it; or 0 */
  TypeList queue;
  size_t done;
} Walk;

static Walk walk_new(uint32_t type_count)
{
  Walk walk = {g_new(CaromSelector *, type_count + 1), g_new0(CaromType, type_count + 1)};

  for (CaromType type = 0; type <= type_count; type++)
    walk.links[type] = selector_new(type_count, NULL);
  return walk;
}

static void walk_clear(Walk *walk, uint32_t type_count)
{
  for (CaromType type = 0; type <= type_count; type++)
    g_free(walk->links[type]);
  g_free(walk->links);
  g_free(walk->from);
  array_clear(&walk->queue);
}

static void walk_reset(Walk *walk)
{
  for (size_t i = 0; i < walk->queue.count; i++)
    walk->from[walk->queue.items[i]] = 0;
  walk->queue.count = walk->done = 0;
}

static void walk_reach(Walk *walk, CaromType type, CaromType from)
{
  if (!walk->from[type]) {
    walk->from[type] = from;
    array_push(&walk->queue, type);
  }
}

/* The next type, or 0 once there are no more. */
static CaromType walk_step(Walk *walk)
{
  if (walk->done == walk->queue.count)
    return 0;

  const CaromType type = walk->queue.items[walk->done++];

  SELECTOR_FOREACH (next, walk->links[type])
    walk_reach(walk, next, type);
  return type;
}

/* The nearest of `goals` that a type leads down to, or 0. A walk up from them keeps pace, and may
 * show sooner that there is none: without it each link of a long chain would walk the rest. */
static CaromType find_descendant(Walk *down, Walk *up, CaromType from, const CaromSelector *goals)
{
  walk_reset(down);
  walk_reset(up);
  walk_reach(down, from, from);
  SELECTOR_FOREACH (goal, goals)
    walk_reach(up, goal, goal);
  for (CaromType type; (type = walk_step(down));) {
    if (selector_has(goals, type))
      return type;
    if (!up->from[from] && !walk_step(up))
      break;
  }
  return 0;
}

/* Names the cycle that a walk down has found, and adds its types to `reported`. */
static char *describe_cycle(const Type *types, const Walk *down, CaromType last,
                            CaromSelector *reported)
{
  GString *words = g_string_new(types[last].info.name);
  TypeList path = {0};

  for (CaromType type = last;; type = down->from[type]) {
    array_push(&path, type);
    selector_add(reported, type);
    if (down->from[type] == type)
      break;
  }
  while (path.count > 0)
    g_string_append_printf(words, " -> %s", types[path.items[--path.count]].info.name);
  array_clear(&path);
  return g_string_free(words, FALSE);
}

static const CaromSelector *parents_of(const Reader *reader, const Birth *birth)
{
  return reader->scenario->rule_set.rules.items[birth->rule - 1].subjects;
}

void warn_of_spawn_cycles(Reader *reader)
{
  uint32_t type_count = reader->model->info.type_count;
  g_autofree CaromSelector *reported = selector_new(type_count, NULL);
  Walk down = walk_new(type_count), up = walk_new(type_count);

  /* Each cycle is blamed on the rule that closes it. */
  for (size_t i = 0; i < reader->births.count; i++) {
    const Birth *birth = &reader->births.items[i];

    if (!birth->spawns)
      continue;
    SELECTOR_FOREACH (type, parents_of(reader, birth)) {
      selector_add(down.links[type], birth->type);
      selector_add(up.links[birth->type], type);
    }
    if (selector_has(reported, birth->type))
      continue;

    CaromType last = find_descendant(&down, &up, birth->type, parents_of(reader, birth));
    g_autofree char *cycle =
        last ? describe_cycle(reader->model->types.items, &down, last, reported) : NULL;

    reader->report.steps += down.queue.count + up.queue.count;
    if (cycle)
      report_warning(&reader->report, birth->spot,
                     "this makes a spawn cycle, so objects may breed without end: %s", cycle);
  }
  walk_clear(&down, type_count);
  walk_clear(&up, type_count);
}
