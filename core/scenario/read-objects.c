#include "scenario/read-parts.h"

#include "base/random.h"

#include <carom/world.h>

static const char *const object_keys[] = {"type", "at",      "name", TRAIT_KEYS, "owner", "parent",
                                          "grid", "scatter", "tags", "map",      NULL};

/* ---- Many at once ---------------------------------------------------------------------------- */

static bool check_crowd(Value value, double count)
{
  return count <= CAROM_HIGHEST_LIMIT ||
         value_error(value, "this %s makes %.0f objects, far past the limit on living objects",
                     value.key, count);
}

static const Grid *read_grid(Reader *reader, Value value, Vec at)
{
  int64_t columns = 1, rows = 1;
  Grid *grid = model_alloc(reader->model, sizeof *grid);

  if (!value_has_keys(value, "{columns, rows, step}", WORDS("columns", "rows", "step")))
    return NULL;
  value_integer(value_get(value, "columns"), RANGE_FROM(0), &columns);
  value_integer(value_get(value, "rows"), RANGE_FROM(0), &rows);
  if (!check_crowd(value, (double)columns * (double)rows))
    return NULL;
  if (columns == 0 || rows == 0)
    return grid;
  *grid = (Grid){(uint64_t)columns, (uint64_t)rows};
  value_point(columns * rows > 1 ? value_require(value, "step", "a grid")
                                 : value_get(value, "step"),
              "[dx, dy]", RANGE_POSITION, &grid->step);
  if (fabs(at.x + grid->step.x * (double)(columns - 1)) > MAX_MAGNITUDE ||
      fabs(at.y + grid->step.y * (double)(rows - 1)) > MAX_MAGNITUDE)
    value_error(value, "this grid reaches past the limit of 1e12 on positions");
  return grid;
}

/* A number, or [min, max]. */
static bool read_spread(Value value, Interval *spread)
{
  Vec ends = {0, 0};

  if (!value.node)
    return false;
  if (value.node->kind == NODE_SCALAR) {
    if (!value_number(value, RANGE_SIZE, &ends.x))
      return false;
    ends.y = ends.x;
  } else if (!value_point(value, "a number or [min, max]", RANGE_SIZE, &ends)) {
    return false;
  }
  *spread = (Interval){ends.x, ends.y};
  return ends.x <= ends.y || value_error(value, "'%s' is [min, max], the lesser first", value.key);
}

static void read_area(Reader *reader, Value scatter, Box *area)
{
  Value value = value_get(scatter, "area");
  double numbers[4] = {0};

  if (!value.node) {
    *area = (Box){{0, 0}, reader->model->info.size};
    if (vec_is_zero(area->high))
      value_error(scatter, "a scatter needs an 'area', since the world has no 'size'");
  } else if (value_is_tuple(value, G_N_ELEMENTS(numbers), "[x0, y0, x1, y1]")) {
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
      value_number(value_item(value, i), RANGE_POSITION, &numbers[i]);
    *area = box_between((Vec){numbers[0], numbers[1]}, (Vec){numbers[2], numbers[3]});
  }
}

/* An entry's stream depends on what it says, and on how many just like it came before. So adding,
 * removing or moving other entries leaves its objects where they were. */
static uint64_t stream_of(Reader *reader, const Scatter *scatter, CaromType type, int64_t tick)
{
  uint64_t corners[4];
  uint64_t key = hash_word(hash_text((uint64_t)tick, reader->model->types.items[type].info.name),
                           scatter->count);

  memcpy(corners, &scatter->area, sizeof corners);
  for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
    key = hash_word(key, corners[i]);

  guint earlier = GPOINTER_TO_UINT(g_hash_table_lookup(reader->scatters, &key));

  g_hash_table_insert(reader->scatters, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(earlier + 1));
  return hash_word(key, earlier);
}

static const Scatter *read_scatter(Reader *reader, Value value, CaromType type, int64_t tick)
{
  Scatter *scatter = model_alloc(reader->model, sizeof *scatter);
  int64_t count = 0;

  if (!value_has_keys(value, "{count, area, speed, scale}",
                      WORDS("count", "area", "speed", "scale")))
    return NULL;
  value_integer(value_require(value, "count", "a scatter"), RANGE_FROM(0), &count);
  check_crowd(value, (double)count);
  scatter->count = (uint64_t)count;
  read_area(reader, value, &scatter->area);
  scatter->has_speed = read_spread(value_get(value, "speed"), &scatter->speed);
  scatter->has_scale = read_spread(value_get(value, "scale"), &scatter->scale);
  scatter->stream = stream_of(reader, scatter, type, tick);
  return scatter;
}

static void read_crowd(Reader *reader, Value entry, int64_t tick, const Placement *placement,
                       PlacementDetails *more)
{
  Value grid = value_get(entry, "grid"), scatter = value_get(entry, "scatter");

  if (!grid.node && !scatter.node)
    return;
  value_forbid(entry, WORDS("name"), "is for one object, so it cannot go with 'grid' or 'scatter'");
  if (value_one_of(entry, WORDS("grid", "scatter"), "an object") < 0)
    return;
  if (grid.node) {
    more->grid = read_grid(reader, grid, placement->at);
    return;
  }
  value_forbid(entry, WORDS("at"), "would do nothing beside 'scatter'; give that an 'area'");
  more->scatter = read_scatter(reader, scatter, placement->type, tick);
}

/* ---- One entry ------------------------------------------------------------------------------- */

/* An owner that is not known yet may be one that the script spawns, which is read later. */
static void read_owner(Reader *reader, Value value, bool scripted, CaromName *owner)
{
  if (value_is_none(value))
    return;
  if (scripted)
    read_object_name(reader, value, owner);
  else if (read_name(reader, value, owner) && meaning_of(reader, *owner).kind != MEANS_OBJECT)
    array_push(&reader->owners, (Reference){*owner, value.node->spot});
}

static void check_size(Reader *reader, Value entry, CaromType type, const PlacementDetails *more)
{
  const Traits *own = &more->overrides, *typical = &reader->model->types.items[type].traits;
  double scale = own->given & TRAIT_SCALE ? own->scale : typical->scale;

  if (more->scatter && more->scatter->has_scale)
    scale = more->scatter->scale.max;
  check_scaled_size(reader, entry, own->given & TRAIT_SHAPE ? own->shape : typical->shape, scale);
}

static void read_details(Reader *reader, Value entry, int64_t tick, Placement *placement)
{
  PlacementDetails more = {0};
  bool scripted = tick > 0;
  Value name = value_get(entry, "name");

  value_forbid(entry, WORDS("tags"), "belong to a type, and an object cannot change them");
  read_traits(reader, entry, &more.overrides);
  more.overrides.given &= ~(uint32_t)TRAIT_VELOCITY;
  read_owner(reader, value_get(entry, "owner"), scripted, &more.owner);
  if (!value_is_none(name) &&
      (scripted || define_name(reader, name, MEANS_OBJECT, placement->type)))
    read_name(reader, name, &more.name);
  if (more.name && more.name == more.owner)
    value_error(value_get(entry, "owner"), "an object cannot own itself");
  read_parent(reader, entry, scripted, &more);
  read_crowd(reader, entry, tick, placement, &more);
  if (!placement->type)
    return;
  check_size(reader, entry, placement->type, &more);
  if (more.overrides.given & TRAIT_GHOST && !more.overrides.ghost)
    selector_add(reader->solid, placement->type);
  placement->more = model_keep(reader->model, g_memdup2(&more, sizeof more), g_free);
}

bool read_placement(Reader *reader, Value entry, int64_t tick, Placement *placement)
{
  if (node_get(entry.node, "map"))
    return read_map(reader, entry, tick, placement);
  if (!value_has_keys(entry, "a map with a 'type'", object_keys))
    return false;

  Value at = value_get(entry, "at"), velocity = value_get(entry, "velocity");
  size_t plain_keys = 1 + (at.node != NULL) + (velocity.node != NULL);

  bind_type(&reader->binder, value_require(entry, "type", "an object"), &placement->type);
  value_point(at, "[x, y]", RANGE_POSITION, &placement->at);
  placement->has_velocity = value_point(velocity, "[vx, vy]", RANGE_POSITION, &placement->velocity);
  if (value_pair_count(entry) > plain_keys)
    read_details(reader, entry, tick, placement);
  return placement->type != 0;
}

void read_objects(Reader *reader, Value objects)
{
  Model *model = reader->model;
  size_t count = value_list_count(objects);

  array_reserve(&model->objects, count);
  for (size_t i = 0; i < count && !report_is_full(objects.report); i++) {
    Value entry = {objects.report, "an object",
                   node_unpack(objects.node->items[i], &reader->scratch)};
    Placement placement = {0};

    if (read_placement(reader, entry, 0, &placement))
      array_push(&model->objects, placement);
    pool_reuse(&reader->scratch);
  }
  for (size_t i = 0; i < reader->owners.count; i++) {
    const Reference *owner = &reader->owners.items[i];

    if (meaning_of(reader, owner->name).kind == MEANS_OBJECT)
      report_error(objects.report, owner->spot, "the owner '%s' must be listed before what it owns",
                   names_text(model->names, owner->name));
  }
}
