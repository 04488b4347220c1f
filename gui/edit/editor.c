#include "edit/editor.h"

#include <inttypes.h>
#include <math.h>

enum { SNAP_PIXELS = 4, MOST_STROKE_STEPS = 4096 };

static G_GNUC_PRINTF(2, 3) void tell(Editor *self, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_free(self->notice);
  self->notice = g_strdup_vprintf(format, arguments);
  va_end(arguments);
}

void editor_release(Editor *self)
{
  Drag *drag = &self->drag;
  g_clear_pointer(&drag->guide, guide_free);
  g_clear_pointer(&drag->map, cell_map_free);
  document_unref(drag->document);
  g_free(drag->character);
  *drag = (Drag){DRAG_NONE};
}

void editor_clear(Editor *self)
{
  editor_release(self);
  g_clear_pointer(&self->guides, g_ptr_array_unref);
  g_clear_pointer(&self->scenario, carom_scenario_unref);
  g_clear_pointer(&self->brush, g_free);
  g_clear_pointer(&self->notice, g_free);
}

bool editor_is_active(const Editor *self)
{
  const RunState *state = self->player ? player_state(self->player) : NULL;
  return state && state->document && !state->source->save && state->tick == 0 &&
         player_goal(self->player) == 0 && !player_is_playing(self->player);
}

const GPtrArray *editor_guides(Editor *self)
{
  const RunState *state = player_state(self->player);
  if (self->scenario != state->scenario) {
    g_clear_pointer(&self->guides, g_ptr_array_unref);
    carom_scenario_unref(self->scenario);
    self->scenario = carom_scenario_ref(state->scenario);
    self->guides = guides_find(state->scenario, state->document ? state->document->tree : NULL);
  }
  return self->guides;
}

/* ---- Snapping -------------------------------------------------------------------------------- */

static double snap_step(const Editor *self, const CaromCamera *camera)
{
  if (self->snap > 0)
    return self->snap;
  if (self->snap == SNAP_OFF)
    return pow(10, floor(log10(1 / camera->zoom)));
  double least = SNAP_PIXELS / camera->zoom, power = pow(10, floor(log10(least)));
  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

/* So that three steps of 0.1 are written as 0.3. */
static double tidy(double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.14g", number), NULL);
}

static CaromVec snap(const Editor *self, const CaromCamera *camera, CaromVec point)
{
  double step = snap_step(self, camera);
  return (CaromVec){tidy(round(point.x / step) * step), tidy(round(point.y / step) * step)};
}

/* ---- Making changes -------------------------------------------------------------------------- */

static void change(Editor *self, const char *path, const char *value)
{
  (self->drag.changed ? player_amend : player_try)(self->player, path, value);
  self->drag.changed = true;
}

static void change_guide(Editor *self, const Guide *guide)
{
  g_autofree char *value = guide_value(guide);
  change(self, guide->path, value);
}

static void change_waypoint(Editor *self, const Guide *route, guint index)
{
  g_autoptr(Guide) point = guide_of_waypoint(route, index);
  change_guide(self, point);
}

static void change_map(Editor *self, const CellMap *map)
{
  g_autofree char *path = cell_map_path(map), *value = cell_map_value(map);
  change(self, path, value);
}

/* The first point snaps, and any others keep their distance from it. */
static void move_points(Editor *self, const CaromCamera *camera, CaromVec to)
{
  const Drag *drag = &self->drag;
  g_autoptr(Guide) moved = guide_copy(drag->guide);
  CaromVec was = *guide_point(moved, drag->first);
  CaromVec now =
      snap(self, camera, (CaromVec){was.x + to.x - drag->from.x, was.y + to.y - drag->from.y});
  for (guint i = drag->first; i < drag->first + drag->count; i++) {
    CaromVec *point = guide_point(moved, i);
    *point = (CaromVec){tidy(now.x + (point->x - was.x)), tidy(now.y + (point->y - was.y))};
  }
  if (drag->splits && !drag->changed)
    change_guide(self, drag->guide);

  if (moved->kind == GUIDE_ROUTE)
    change_waypoint(self, moved, drag->first);
  else
    change_guide(self, moved);
}

/* The two cells change places, so that a slip destroys nothing. */
static void move_cell(Editor *self, CaromVec to)
{
  const Drag *drag = &self->drag;
  g_autoptr(CellMap) map = cell_map_new(drag->document->tree, drag->map->entry);
  Cell target;
  if (!cell_map_locate(map, to, &target))
    return;
  bool differs = cell_map_set(map, target, cell_map_get(drag->map, drag->cell));
  if (differs)
    cell_map_set(map, drag->cell, cell_map_get(drag->map, target));
  if (differs || drag->changed)
    change_map(self, map);
}

/* A quick hand skips cells between one motion and the next. */
static void continue_stroke(Editor *self, CaromVec to)
{
  Drag *drag = &self->drag;
  CaromVec way = {to.x - drag->from.x, to.y - drag->from.y};
  double cells = MAX(fabs(way.x) / drag->map->cell.x, fabs(way.y) / drag->map->cell.y);
  int steps = (int)CLAMP(ceil(cells), 1, MOST_STROKE_STEPS);
  bool changed = false;
  for (int i = 1; i <= steps; i++) {
    CaromVec point = {drag->from.x + way.x * i / steps, drag->from.y + way.y * i / steps};
    Cell cell;
    if (cell_map_locate(drag->map, point, &cell) && cell_map_set(drag->map, cell, drag->character))
      changed = true;
  }
  drag->from = to;
  if (changed)
    change_map(self, drag->map);
}

void editor_drag(Editor *self, const CaromCamera *camera, CaromVec pixel)
{
  CaromVec to = carom_camera_to_world(camera, pixel);
  if (!editor_is_active(self))
    editor_release(self);
  else if (self->drag.kind == DRAG_POINTS)
    move_points(self, camera, to);
  else if (self->drag.kind == DRAG_CELL)
    move_cell(self, to);
  else if (self->drag.kind == DRAG_STROKE)
    continue_stroke(self, to);
}

/* ---- What is under the pointer --------------------------------------------------------------- */

static double pixels_apart(const CaromCamera *camera, CaromVec first, CaromVec second)
{
  return hypot(first.x - second.x, first.y - second.y) * camera->zoom;
}

bool editor_splits_leg(const Guide *guide, guint leg, const CaromCamera *camera)
{
  return guide->path &&
         2 * pixels_apart(camera, *guide_point(guide, leg), guide_leg_middle(guide, leg)) >=
             LEAST_SPLIT_LEG;
}

/* Gives the drag a copy of the guide whose point is nearest. With `middles`, that is a new point in
 * the middle of a leg. */
static bool take_handle(Editor *self, const CaromCamera *camera, bool middles)
{
  Drag *drag = &self->drag;
  const GPtrArray *guides = editor_guides(self);
  const Guide *nearest = NULL;
  double least = HANDLE_REACH;
  for (guint g = 0; g < guides->len; g++) {
    const Guide *guide = guides->pdata[g];
    guint count = !guide->path ? 0 : middles ? guide_leg_count(guide) : guide->points->len;
    for (guint i = 0; i < count; i++) {
      CaromVec point = middles ? guide_leg_middle(guide, i) : *guide_point(guide, i);
      double apart = pixels_apart(camera, point, drag->from);
      if (apart <= least && (!middles || editor_splits_leg(guide, i, camera))) {
        least = apart;
        nearest = guide;
        drag->first = i;
      }
    }
  }
  if (!nearest)
    return false;
  drag->guide = guide_copy(nearest);
  drag->count = 1;
  drag->splits = middles;
  if (middles) {
    CaromVec middle = guide_leg_middle(nearest, drag->first++);
    g_array_insert_val(drag->guide->points, drag->first, middle);
  }
  return true;
}

/* The entry, from 1, that made an object or else what it is a part of; or 0. With `whole` it is
 * that of the head of its family. `id` becomes the object that the entry made. */
static uint64_t find_entry(const RunState *state, CaromId *id, bool whole)
{
  uint64_t entry = carom_scenario_find_entry(state->scenario, *id);
  for (CaromId parent; (whole || !entry) && (parent = run_state_first_parent(state, *id));) {
    *id = parent;
    entry = carom_scenario_find_entry(state->scenario, parent);
  }
  return entry;
}

static const Tree *entry_tree(const RunState *state, uint64_t entry)
{
  return entry ? tree_item(tree_get(state->document->tree, "objects"), (guint)entry - 1) : NULL;
}

/* Gives the drag the map and the cell that an object stands in. */
static bool take_cell(Editor *self, uint64_t entry, CaromId id)
{
  const RunState *state = player_state(self->player);
  Drag *drag = &self->drag;
  CaromVec at;
  drag->map = cell_map_new(drag->document->tree, (guint)entry - 1);
  return drag->map && carom_frame_locate(state->frame, 1, id, &at) &&
         cell_map_locate(drag->map, at, &drag->cell) && cell_map_get(drag->map, drag->cell);
}

static DragKind grab_object(Editor *self, CaromId id)
{
  const RunState *state = player_state(self->player);
  uint64_t entry = find_entry(state, &id, true);
  if (!entry_tree(state, entry))
    return DRAG_NONE;
  if (tree_get(entry_tree(state, entry), "map"))
    return take_cell(self, entry, id) ? DRAG_CELL : DRAG_NONE;

  g_autofree char *path = g_strdup_printf("objects.%" PRIu64, entry);
  Drag *drag = &self->drag;
  drag->guide = guide_of_entry(entry_tree(state, entry), path);
  drag->first = 0;
  drag->count = drag->guide ? drag->guide->points->len : 0;
  return drag->guide ? DRAG_POINTS : DRAG_NONE;
}

/* ---- The tools ------------------------------------------------------------------------------- */

static DragKind press_to_move(Editor *self, const CaromCamera *camera, CaromId picked)
{
  if (take_handle(self, camera, false) || take_handle(self, camera, true))
    return DRAG_POINTS;
  return grab_object(self, picked);
}

static DragKind begin_stroke(Editor *self, const char *character)
{
  Drag *drag = &self->drag;
  g_clear_pointer(&drag->map, cell_map_free);
  drag->map = cell_map_at(drag->document->tree, drag->from, character);
  if (!drag->map)
    return DRAG_NONE;
  drag->character = g_strdup(character);
  continue_stroke(self, drag->from);
  return DRAG_STROKE;
}

/* A new object follows the pointer until the button comes up. */
static DragKind press_to_place(Editor *self, const CaromCamera *camera)
{
  Drag *drag = &self->drag;
  if (!self->brush)
    return DRAG_NONE;
  if (self->paints) {
    DragKind kind = begin_stroke(self, self->brush);
    if (kind == DRAG_NONE)
      tell(self, "Paint inside a map that has '%s' in its legend", self->brush);
    return kind;
  }

  g_autofree char *path =
      g_strdup_printf("objects.%u", tree_count(tree_get(drag->document->tree, "objects")) + 1);
  drag->guide = guide_of_entry(NULL, path);
  drag->count = 1;
  *guide_point(drag->guide, 0) = snap(self, camera, drag->from);

  g_autofree char *at = guide_value(drag->guide);
  g_autoptr(GString) entry = g_string_new("{type: ");
  append_name(entry, self->brush);
  g_string_append_printf(entry, ", at: %s}", at);
  change(self, path, entry->str);
  return DRAG_POINTS;
}

static DragKind erase_object(Editor *self, CaromId id)
{
  const RunState *state = player_state(self->player);
  uint64_t entry = find_entry(state, &id, false);
  const Tree *tree = entry_tree(state, entry);
  const char *level = tree_text(tree_find(tree, "map.file"));
  if (!tree) {
    tell(self, "A rule made that object, so no entry can be deleted");
  } else if (level) {
    tell(self, "That object is in %s: change it in the level's editor", level);
  } else if (!tree_get(tree, "map")) {
    g_autofree char *path = g_strdup_printf("objects.%" PRIu64, entry);
    if (tree_get(tree, "grid") || tree_get(tree, "scatter"))
      tell(self, "Deleted the whole %s", tree_get(tree, "grid") ? "grid" : "scatter");
    change(self, path, "null");
  } else if (take_cell(self, entry, id) && cell_map_set(self->drag.map, self->drag.cell, NULL)) {
    change_map(self, self->drag.map);
    return DRAG_STROKE;
  } else {
    tell(self, "That cell cannot be emptied here: change its map in the file");
  }
  return DRAG_SPENT;
}

static DragKind press_to_erase(Editor *self, const CaromCamera *camera, CaromId picked, bool fresh)
{
  Drag *drag = &self->drag;
  if (fresh && take_handle(self, camera, false) && drag->guide->kind == GUIDE_ROUTE) {
    if (drag->guide->points->len == 1) {
      tell(self, "A route needs a waypoint");
      return DRAG_SPENT;
    }
    g_array_remove_index(drag->guide->points, drag->first);
    change_guide(self, drag->guide);
    return DRAG_SPENT;
  }

  /* In a map it is the cell under the pointer that goes, though a neighbour be picked. */
  const RunState *state = player_state(self->player);
  CaromId id = picked;
  bool in_rows = tree_find(entry_tree(state, find_entry(state, &id, false)), "map.rows");
  DragKind kind = !picked || in_rows ? begin_stroke(self, NULL) : DRAG_NONE;
  return kind == DRAG_NONE && picked && fresh ? erase_object(self, picked) : kind;
}

/* Ids mean nothing while the picture lags behind the last change, but its text can be had. */
static bool begin(Editor *self, bool *fresh)
{
  editor_release(self);
  if (!editor_is_active(self))
    return false;
  const RunState *state = player_state(self->player);
  *fresh = state->source == player_source(self->player);
  self->drag.document =
      *fresh ? document_ref(state->document) : source_document(player_source(self->player));
  return self->drag.document != NULL;
}

bool editor_press(Editor *self, const CaromCamera *camera, CaromVec pixel)
{
  bool fresh;
  if (!begin(self, &fresh))
    return false;
  CaromId picked = carom_pick(player_state(self->player)->frame, 1, camera, pixel);
  self->drag.from = carom_camera_to_world(camera, pixel);
  if (self->tool == TOOL_PLACE)
    self->drag.kind = press_to_place(self, camera);
  else if (self->tool == TOOL_ERASE)
    self->drag.kind = press_to_erase(self, camera, picked, fresh);
  else if (fresh)
    self->drag.kind = press_to_move(self, camera, picked);

  /* The ids of other objects may have shifted. */
  if (self->drag.changed)
    player_select(self->player, 0, 0);
  return self->drag.kind != DRAG_NONE;
}

void editor_delete(Editor *self, CaromId id)
{
  bool fresh;
  if (begin(self, &fresh) && fresh)
    erase_object(self, id);
  if (self->drag.changed)
    player_select(self->player, 0, 0);
  editor_release(self);
}
