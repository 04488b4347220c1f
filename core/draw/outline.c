#include "outline.h"

#include <string.h>

/* Cairo's own precision. */
#define PARTS 256.0

enum { LEFT, TOP, RIGHT, BOTTOM };

typedef struct {
  int32_t x, y;
} Corner;

/* Where an edge begins or ends. Edges on one line have the same `way` and `offset`. */
typedef struct {
  Corner way; /* in lowest terms, to the right or else down */
  int64_t offset;
  Corner at;
  int32_t change; /* in how many more edges run with the way than against it, from here on */
} EdgeEnd;

typedef struct {
  Corner from, to;
} Edge;

Outline outline_new(void)
{
  return (Outline){.ends = g_array_new(FALSE, FALSE, sizeof(EdgeEnd)),
                   .edges = g_array_new(FALSE, FALSE, sizeof(Edge))};
}

void outline_clear(Outline *outline)
{
  g_array_unref(outline->ends);
  g_array_unref(outline->edges);
}

static Corner corner_of(CaromVec pixel)
{
  return (Corner){(int32_t)round_alike(pixel.x * PARTS), (int32_t)round_alike(pixel.y * PARTS)};
}

static int compare_corners(Corner a, Corner b)
{
  return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static int32_t common_divisor(int32_t a, int32_t b)
{
  return b == 0 ? a : common_divisor(b, a % b);
}

static void add_edge(Outline *outline, Corner from, Corner to)
{
  int32_t divisor =
      common_divisor(ABS(to.x - from.x), ABS(to.y - from.y)) * compare_corners(to, from);

  if (divisor == 0)
    return;

  Corner way = {(to.x - from.x) / divisor, (to.y - from.y) / divisor};
  int64_t offset = (int64_t)way.x * from.y - (int64_t)way.y * from.x;
  EdgeEnd ends[] = {{way, offset, from, 1}, {way, offset, to, -1}};

  g_array_append_vals(outline->ends, ends, 2);
}

static void end_run(Outline *outline)
{
  const int32_t *run = outline->run;
  Corner corners[] = {{run[LEFT], run[TOP]},
                      {run[RIGHT], run[TOP]},
                      {run[RIGHT], run[BOTTOM]},
                      {run[LEFT], run[BOTTOM]}};

  for (int i = 0; i < 4 && outline->has_run; i++)
    add_edge(outline, corners[i], corners[(i + 1) % 4]);
  outline->has_run = false;
}

/* Tiles mostly come row by row, and joining them here leaves far fewer ends to sort. */
static void add_box(Outline *outline, Corner one, Corner opposite)
{
  int32_t box[] = {MIN(one.x, opposite.x), MIN(one.y, opposite.y), MAX(one.x, opposite.x),
                   MAX(one.y, opposite.y)};
  int32_t *run = outline->run;

  if (outline->has_run && run[RIGHT] == box[LEFT] && run[TOP] == box[TOP] &&
      run[BOTTOM] == box[BOTTOM]) {
    run[RIGHT] = box[RIGHT];
    outline->has_shared = true;
    return;
  }
  end_run(outline);
  memcpy(run, box, sizeof box);
  outline->has_run = true;
}

static bool is_level_box(const Corner c[4])
{
  return (c[0].y == c[1].y && c[1].x == c[2].x && c[2].y == c[3].y && c[3].x == c[0].x) ||
         (c[0].x == c[1].x && c[1].y == c[2].y && c[2].x == c[3].x && c[3].y == c[0].y);
}

void outline_add(Outline *outline, const CaromVec *corners, size_t count)
{
  if (count == 4) {
    Corner four[] = {corner_of(corners[0]), corner_of(corners[1]), corner_of(corners[2]),
                     corner_of(corners[3])};

    if (is_level_box(four)) {
      add_box(outline, four[0], four[2]);
      return;
    }
  }
  for (size_t i = 0; i < count; i++)
    add_edge(outline, corner_of(corners[i]), corner_of(corners[(i + 1) % count]));
}

static int compare_ends(const void *first, const void *second)
{
  const EdgeEnd *a = first, *b = second;
  int by_way = compare_corners(a->way, b->way);

  if (by_way != 0)
    return by_way;
  return a->offset != b->offset ? (a->offset > b->offset) - (a->offset < b->offset)
                                : compare_corners(a->at, b->at);
}

static int compare_edges(const void *first, const void *second)
{
  return compare_corners(((const Edge *)first)->from, ((const Edge *)second)->from);
}

/* Goes along each line, on which edges that run opposite ways cancel. */
void outline_close(Outline *outline)
{
  end_run(outline);
  g_array_sort(outline->ends, compare_ends);

  const EdgeEnd *ends = (const EdgeEnd *)outline->ends->data;
  Corner start = {0, 0};
  int32_t net = 0, next = 0;

  for (unsigned i = 0; i < outline->ends->len; i++) {
    next += ends[i].change;
    if (i + 1 < outline->ends->len && compare_ends(&ends[i], &ends[i + 1]) == 0) {
      outline->has_shared |= ends[i].change != ends[i + 1].change;
      continue;
    }
    if (next == net)
      continue;
    for (int32_t copy = 0; copy < ABS(net); copy++)
      g_array_append_vals(outline->edges,
                          net > 0 ? &(Edge){start, ends[i].at} : &(Edge){ends[i].at, start}, 1);
    start = ends[i].at;
    net = next;
  }
  g_array_sort(outline->edges, compare_edges);
}

/* The first edge from a corner that has not been traced; there is one until its loop closes. */
static unsigned edge_from(const GArray *edges, const bool *traced, Corner corner)
{
  unsigned low = 0, high = edges->len;

  while (low < high) {
    unsigned middle = low + (high - low) / 2;
    int order = compare_corners(g_array_index(edges, Edge, middle).from, corner);

    if (order < 0 || (order == 0 && traced[middle]))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void outline_trace(const Outline *outline, cairo_t *cr)
{
  const Edge *edges = (const Edge *)outline->edges->data;
  g_autofree bool *traced = g_new0(bool, outline->edges->len);

  for (unsigned first = 0; first < outline->edges->len; first++) {
    if (traced[first])
      continue;
    cairo_new_sub_path(cr);
    for (unsigned i = first;; i = edge_from(outline->edges, traced, edges[i].to)) {
      traced[i] = true;
      cairo_line_to(cr, edges[i].from.x / PARTS, edges[i].from.y / PARTS);
      if (compare_corners(edges[i].to, edges[first].from) == 0)
        break;
    }
    cairo_close_path(cr);
  }
}
