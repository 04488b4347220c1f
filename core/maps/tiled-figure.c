#include "maps/tiled-figure.h"

#include "geometry/trig.h"

typedef ARRAY(Vec) Points;
typedef ARRAY(Property) PropertyList;

/* Of a property's name with those of the classes around it. */
enum { MAX_NAME = 1024 };

/* ---- Figures --------------------------------------------------------------------------------- */

/* XML has them as "x,y x,y". */
static void scan_points(Trees *trees, Value text, Points *points)
{
  const char *at = text.node->text, *end = at + text.node->count;

  while ((at = scan_spaces(at, end)) < end) {
    char *comma = NULL, *after = NULL;
    Vec point = {g_ascii_strtod(at, &comma), 0};

    if (comma > at && *comma == ',')
      point.y = g_ascii_strtod(comma + 1, &after);
    if (!after || after == comma + 1 || !(vec_length(point) <= MAX_MAGNITUDE)) {
      value_error(text, "point %zu must be x,y with each at most 1e12, not '%.*s'",
                  points->count + 1, (int)MIN(strcspn(at, " "), 40), at);
      return;
    }
    if (!trees_count_nodes(trees, text.node->spot, 0, 1))
      return;
    array_push(points, point);
    at = after;
  }
}

static void read_points(Trees *trees, Value value, Figure *figure)
{
  Value text = value_get(value, "points");
  Points points = {0};

  if (text.node && text.node->kind == NODE_SCALAR)
    scan_points(trees, text, &points);
  else if (value.node->kind != NODE_MAP &&
           trees_count_nodes(trees, value.node->spot, 0, list_count(value)))
    for (size_t i = 0; i < list_count(value); i++)
      array_push(&points, field_point(value_item(value, i), "x", "y", RANGE_POSITION));
  figure->count = (uint32_t)points.count;
  figure->points = trees_copy(trees, points.items, points.count * sizeof(Vec));
  array_clear(&points);
}

/* The value that gives an object a kind of figure, if it has one. */
static Value find_kind(Value object, FigureKind *kind)
{
  static const char *const keys[] = {
      [FIGURE_POINT] = "point",     [FIGURE_BOX] = "text",        [FIGURE_ELLIPSE] = "ellipse",
      [FIGURE_CAPSULE] = "capsule", [FIGURE_POLYGON] = "polygon", [FIGURE_POLYLINE] = "polyline"};

  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    Value value = value_get(object, keys[i]);

    if (value.node && !node_is_word(value.node, "false")) {
      *kind = (FigureKind)i;
      return value;
    }
  }
  return (Value){0};
}

static double inherited_number(TiledObject object, const char *key, NumberRange range)
{
  return field_number(tiled_holder(object, key), key, range, 0);
}

Vec tiled_size(TiledObject object)
{
  double width = inherited_number(object, "width", RANGE_POSITION);

  return (Vec){width, inherited_number(object, "height", RANGE_POSITION)};
}

Figure tiled_figure(Trees *trees, TiledObject object)
{
  Figure figure = {FIGURE_BOX, object.own.node->spot};
  Value kind = find_kind(object.own, &figure.kind);
  Vec size = tiled_size(object);

  figure.at = field_point(object.own, "x", "y", RANGE_POSITION);
  figure.angle = inherited_number(object, "rotation", RANGE_ANY);
  if (!kind.node)
    kind = find_kind(object.inherited, &figure.kind);
  if (figure.kind == FIGURE_POLYGON || figure.kind == FIGURE_POLYLINE) {
    read_points(trees, kind, &figure);
  } else if (figure.kind != FIGURE_POINT) {
    figure.size = (Vec){fabs(size.x), fabs(size.y)};
    figure.at = vec_add(figure.at, vec_turn(vec_scale(size, 0.5), trig_direction(figure.angle)));
  }

  /* A click with the rectangle tool leaves one of no size, which the editor shows as a marker. */
  if (figure.count == 0 && vec_is_zero(figure.size))
    figure.kind = FIGURE_POINT;
  return figure;
}

/* ---- Classes and properties ------------------------------------------------------------------ */

const char *tiled_class(Value thing)
{
  const char *name = field_text(thing, "class");

  return name ? name : field_text(thing, "type");
}

/* XML's values are all text, so `type` decides. Members of classes in JSON have none. */
static double number_of(Value value, const char *type)
{
  double number = 0;
  bool truth = false;

  if (!type)
    return value.node ? node_number(value.node) : NAN;
  if (g_str_equal(type, "bool")) {
    if (value.node && (node_is_word(value.node, "0") || node_is_word(value.node, "1")))
      return node_number(value.node);
    value_bool(value, &truth);
    return truth;
  }
  if (!g_str_equal(type, "int") && !g_str_equal(type, "float"))
    return NAN;
  value_number(value, RANGE_ANY, &number);
  return number;
}

static bool gather(Trees *trees, Value properties, const char *owner, PropertyList *list)
{
  bool by_key = properties.node && properties.node->kind == NODE_MAP;
  size_t count = by_key ? properties.node->count : list_count(properties);

  for (size_t i = 0; i < count; i++) {
    Value entry = by_key ? value_at(properties, i) : value_item(properties, i);
    Value value = by_key ? entry : value_get(entry, "value");
    Value members =
        value.node && value.node->kind == NODE_MAP ? value : value_get(entry, "properties");
    const char *name = by_key ? entry.key : field_text(entry, "name");
    const char *type = by_key ? NULL : field_text(entry, "type");

    if (!name || !*name)
      continue;
    if (list->count == MAX_PROPERTIES)
      return value_error(entry, "these properties are past the limit of %d", MAX_PROPERTIES);
    if (owner) {
      g_autofree char *whole = g_strconcat(owner, ".", name, NULL);

      if (strlen(whole) > MAX_NAME)
        return value_error(entry, "this member's full name is past the limit of %d bytes",
                           MAX_NAME);
      name = trees_copy(trees, whole, strlen(whole) + 1);
    }
    value.key = name;
    if (!members.node)
      array_push(list, (Property){name, number_of(value, by_key || type ? type : "string")});
    else if (!gather(trees, members, name, list))
      return false;
  }
  return true;
}

Properties tiled_properties(Trees *trees, Value properties)
{
  PropertyList list = {0};

  gather(trees, properties, NULL, &list);

  Properties kept = {trees_copy(trees, list.items, list.count * sizeof(Property)),
                     (uint32_t)list.count};

  array_clear(&list);
  return kept;
}
