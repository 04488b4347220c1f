/* Types whose objects spawn more of their own type, directly or by way of others. */
#include "scenario/reader.h"

typedef struct {
  const Reader *reader;
  CaromSelector **children; /* for each type, those that it spawns */
  CaromType *parent;        /* for each type, the one from which the search reached it */
  CaromType *queue;
} SpawnGraph;

/* Searches down from a type, breadth first, for one of `goals`. Returns it, or 0. */
static CaromType find_descendant(const SpawnGraph *graph, CaromType from,
                                 const CaromSelector *goals)
{
  size_t count = 0;

  memset(graph->parent, 0, graph->reader->model->types.count * sizeof *graph->parent);
  graph->queue[count++] = graph->parent[from] = from;
  for (size_t i = 0; i < count; i++) {
    CaromType type = graph->queue[i];

    if (selector_has(goals, type))
      return type;
    SELECTOR_FOREACH (child, graph->children[type]) {
      if (!graph->parent[child]) {
        graph->parent[child] = type;
        graph->queue[count++] = child;
      }
    }
  }
  return 0;
}

/* Names the cycle that the last search found, and adds its types to `reported`. */
static char *describe_cycle(const SpawnGraph *graph, CaromType last, CaromSelector *reported)
{
  const Type *types = graph->reader->model->types.items;
  GString *words = g_string_new(NULL);

  for (CaromType type = last;; type = graph->parent[type]) {
    g_string_prepend(g_string_prepend(words, types[type].info.name), " -> ");
    selector_add(reported, type);
    if (graph->parent[type] == type)
      break;
  }
  return g_string_free(g_string_prepend(words, types[last].info.name), FALSE);
}

static const CaromSelector *parents_of(const Reader *reader, const Birth *birth)
{
  return reader->scenario->rule_set.rules.items[birth->rule - 1].subjects;
}

void warn_of_spawn_cycles(Reader *reader)
{
  uint32_t type_count = reader->model->info.type_count;
  g_autoptr(GPtrArray) children = g_ptr_array_new_with_free_func(g_free);
  g_autofree CaromType *parent = g_new(CaromType, type_count + 1);
  g_autofree CaromType *queue = g_new(CaromType, type_count + 1);
  g_autofree CaromSelector *reported = selector_new(type_count, NULL);

  for (CaromType type = 0; type <= type_count; type++)
    g_ptr_array_add(children, selector_new(type_count, NULL));

  SpawnGraph graph = {reader, (CaromSelector **)children->pdata, parent, queue};

  /* Each cycle is blamed on the rule that closes it. */
  for (size_t i = 0; i < reader->births.count; i++) {
    const Birth *birth = &reader->births.items[i];

    if (!birth->spawns)
      continue;
    SELECTOR_FOREACH (type, parents_of(reader, birth))
      selector_add(graph.children[type], birth->type);
    if (selector_has(reported, birth->type))
      continue;

    CaromType last = find_descendant(&graph, birth->type, parents_of(reader, birth));
    g_autofree char *cycle = last ? describe_cycle(&graph, last, reported) : NULL;

    if (cycle)
      report_warning(&reader->report, birth->spot,
                     "this makes a spawn cycle, so objects may breed without end: %s", cycle);
  }
}
