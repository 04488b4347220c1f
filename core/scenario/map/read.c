/* An entry of `objects` that is a `map`, and the paths that are drawn in maps. */
#include "geometry/trig.h"
#include "scenario/map/file.h"
#include "scenario/map/rows.h"

/* ---- Entries --------------------------------------------------------------------------------- */

bool read_map(Reader *reader, Value entry, int64_t tick, Placement *placement)
{
  MapBuilder builder = {reader, value_get(entry, "map"), tick,
                        .errors_before = reader->report.errors};

  for (size_t i = 0; i < value_pair_count(entry); i++) {
    Value key = value_key_at(entry, i);

    if (!g_strv_contains(WORDS("map", "at"), key.node->text))
      value_error(key,
                  "only 'at' may stand beside 'map'; put '%s' inside it, or in one of its entries",
                  key.node->text);
  }
  value_point(value_get(entry, "at"), "[x, y]", RANGE_POSITION, &builder.corner);
  if (!value_has_keys(builder.value, "a map with 'rows' or a 'file', as in {file: cave.tmx}",
                      WORDS("rows", "cell", "legend", "file", "level", "layers", "classes")))
    return false;

  int form = value_one_of(builder.value, WORDS("rows", "file"), "a map");

  if (form == 0)
    read_map_rows(&builder);
  else if (form == 1)
    read_map_file(&builder);

  PlacementDetails *more = model_alloc(reader->model, sizeof *more);
  Map *map = model_alloc(reader->model, sizeof *map);

  *map = (Map){model_keep(reader->model, builder.objects.items, g_free), builder.objects.count};
  more->map = map;
  placement->more = more;
  return !map_failed(&builder);
}

/* ---- Paths ----------------------------------------------------------------------------------- */

typedef struct {
  const LevelItem *item;
  Vec corner;       /* of its map */
  const Spot *twin; /* another of the same name, or NULL */
} DrawnPath;

static void gather_paths(Reader *reader, Value entry)
{
  Value map = value_get(entry, "map");
  const Level *level = value_get(map, "file").node ? open_map_file(reader, map) : NULL;
  Vec corner = {0, 0};

  if (!level)
    return;
  value_point(value_get(entry, "at"), "[x, y]", RANGE_POSITION, &corner);
  for (size_t i = 0; i < level->objects.count; i++) {
    DrawnPath path = {&level->items.items[level->objects.items[i]], corner};

    if (!path.item->is_path || !path.item->name)
      continue;

    DrawnPath *earlier = g_hash_table_lookup(reader->paths, path.item->name);

    if (!earlier)
      g_hash_table_insert(reader->paths, (char *)path.item->name, g_memdup2(&path, sizeof path));
    else if (earlier->item != path.item || !vec_equal(earlier->corner, corner))
      earlier->twin = &path.item->spot;
  }
}

/* Rules are read before objects, so the first that names a path has the maps opened early. */
static void gather_all_paths(Reader *reader)
{
  Value objects = value_get(reader->root, "objects"), script = value_get(reader->root, "script");
  NodePool pool = {0};

  reader->paths = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  for (size_t i = 0, count = value_list_count(objects); i < count; i++) {
    gather_paths(reader,
                 (Value){objects.report, "an object", node_unpack(objects.node->items[i], &pool)});
    pool_reuse(&pool);
  }
  for (size_t i = 0, count = value_list_count(script); i < count; i++) {
    Value action = {script.report, "an action", node_unpack(script.node->items[i], &pool)};

    gather_paths(reader, value_get(action, "spawn"));
    pool_reuse(&pool);
  }
  pool_clear(&pool);
}

static int compare_names(const void *first, const void *second)
{
  return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static void refuse_path(const Reader *reader, Value name)
{
  guint count = 0;
  g_autofree void **names = g_hash_table_get_keys_as_array(reader->paths, &count);

  qsort(names, count, sizeof *names, compare_names);
  if (count > 0)
    report_unknown(name.report, name.node->spot, "polyline or polygon", name.node->text,
                   (const char *const *)names, count);
  else
    value_refuse(name, "a list of points, [[x, y], ...], or the name of a polyline in a map");
}

static void read_path(Reader *reader, Value name, CaromList *points)
{
  if (!reader->paths)
    gather_all_paths(reader);

  const DrawnPath *path = g_hash_table_lookup(reader->paths, name.node->text);

  if (!path) {
    refuse_path(reader, name);
    return;
  }
  if (path->twin) {
    g_autofree char *first = spot_describe(path->item->spot), *second = spot_describe(*path->twin);

    value_error(name, "two paths are named '%s', at %s and at %s; rename one", name.node->text,
                first, second);
    return;
  }

  const Figure *figure = path->item->drawing.figures;

  if (!trees_count_nodes(&reader->maps.trees, name.node->spot, 0, figure->count))
    return;

  Vec *corners = model_alloc(reader->model, figure->count * sizeof *corners);
  Vec origin = vec_add(path->corner, path->item->at), turn = trig_direction(path->item->angle);

  for (uint32_t i = 0; i < figure->count; i++)
    corners[i] = vec_add(origin, vec_turn(figure->points[i], turn));
  *points = (CaromList){corners, figure->count};
}

void read_drawn_path(void *reader, Value name, CaromList *points)
{
  read_path(reader, name, points);
}
