/* What the engine sees: ranges, paths and contacts; and names and the selection. */
#include "layers.h"

#include <inttypes.h>

#define NORMAL_LENGTH 18.0
#define MOST_RANGES 2000

/* A range or a path of fewer pixels than this would only blur its object. */
#define LEAST_OVERLAY 2.0

static Pose pose_of(const Canvas *canvas, const Sprite *sprite, CaromVec pixel)
{
  return (Pose){sprite->shape, pixel, sprite->scale * canvas->zoom,
                sprite_angle(sprite, canvas->fraction)};
}

static double least_overlay(const Canvas *canvas)
{
  return canvas->crowded ? 4 * LEAST_OVERLAY : LEAST_OVERLAY;
}

/* Returns how many copies it painted. */
static int paint_range(Canvas *canvas, const Sprite *sprite, double within)
{
  CaromVec at = sprite_at(canvas->frame, sprite, canvas->fraction);
  CaromColor color = color_legible(canvas->palette, sprite->color);
  double reach = (sprite->radius + within) * canvas->zoom;

  Copies copy = copies_of(canvas, at, reach);

  while (copies_next(&copy)) {
    Pose pose = pose_of(canvas, sprite, copy.at);

    trace_shape(canvas, &pose, within * canvas->zoom);
    if (!canvas->crowded && !canvas->dots) {
      canvas_ink(canvas, color, 0.04);
      cairo_fill_preserve(canvas->cr);
    }
    canvas_dash(canvas, color, 0.55, 1, 2);
  }
  return copy.count;
}

void paint_ranges(Canvas *canvas)
{
  const Ranges *ranges = g_bytes_get_data(canvas->frame->ranges, NULL);
  int painted = 0;

  for (size_t i = 0; i < canvas->frame->sprite_count && painted < MOST_RANGES; i++) {
    const Sprite *sprite = &canvas->frame->sprites[i];

    if (sprite->ghost || !sprite_is_present(canvas->frame, sprite, canvas->fraction))
      continue;
    for (int k = 0; k < RANGES_A_TYPE; k++)
      if (ranges[sprite->type].within[k] * canvas->zoom >= least_overlay(canvas))
        painted += paint_range(canvas, sprite, ranges[sprite->type].within[k]);
  }
}

static void trace_outline_at(Canvas *canvas, const Sprite *sprite, CaromVec at)
{
  if (canvas->crowded)
    return;
  for (Copies copy = copies_of(canvas, at, sprite->radius * canvas->zoom); copies_next(&copy);) {
    Pose pose = pose_of(canvas, sprite, copy.at);

    trace_shape(canvas, &pose, 0);
  }
}

/* A line along the centre's way, with the outline where it starts and wherever it bends. */
static void paint_path(Canvas *canvas, const Sprite *sprite)
{
  const Detail *detail = frame_detail(canvas->frame, sprite);
  CaromColor color = color_legible(canvas->palette, sprite->color);
  CaromVec from = sprite->from;

  for (uint32_t i = 0; i <= detail->bend_count; i++) {
    CaromVec to = i < detail->bend_count
                      ? g_array_index(canvas->frame->bends, Bend, detail->first_bend + i).at
                      : sprite->to;

    trace_outline_at(canvas, sprite, from);
    if (cairo_has_current_point(canvas->cr))
      canvas_stroke(canvas, color, 0.4, 1);
    trace_world_line(canvas, from, to);
    if (cairo_has_current_point(canvas->cr))
      canvas_stroke(canvas, color_mix(color, canvas->palette->ink, 0.4), 0.9, 1.2);
    from = to;
  }
}

void paint_paths(Canvas *canvas)
{
  for (size_t i = 0; i < canvas->frame->sprite_count; i++) {
    const Sprite *sprite = &canvas->frame->sprites[i];
    double travel = length(minus(sprite->to, sprite->from)) * canvas->zoom;
    bool bent = !canvas->crowded && frame_detail(canvas->frame, sprite)->bend_count > 0;

    if (!sprite->ghost && (bent || travel >= least_overlay(canvas)))
      paint_path(canvas, sprite);
  }
}

void paint_contact(Canvas *canvas, CaromVec point, CaromVec normal, double opacity)
{
  double heading = atan2(normal.y, normal.x), reach = NORMAL_LENGTH * canvas->unit;

  for (Copies copy = copies_of(canvas, point, reach); copies_next(&copy);) {
    CaromVec tip = toward(copy.at, heading, reach);

    if (canvas->crowded) {
      trace_rectangle(canvas, copy.at, plus(copy.at, (CaromVec){2, 2}));
      canvas_fill(canvas, canvas->palette->contact, opacity);
      continue;
    }
    trace_line(canvas, copy.at, tip);
    trace_line(canvas, tip, toward(tip, heading + 2.65, reach * 0.3));
    trace_line(canvas, tip, toward(tip, heading - 2.65, reach * 0.3));
    canvas_stroke(canvas, canvas->palette->contact, opacity, 1.4);
    trace_circle(canvas, copy.at, 2.8 * canvas->unit);
    canvas_fill(canvas, canvas->palette->contact, opacity);
  }
}

void paint_contacts(Canvas *canvas)
{
  for (unsigned i = 0; i < canvas->frame->touches->len; i++) {
    const CaromTouch *touch = &g_array_index(canvas->frame->touches, CaromTouch, i);

    paint_contact(canvas, touch->point, touch->normal, 1);
  }
}

static bool is_selected(const Canvas *canvas, CaromId id)
{
  for (size_t i = 0; i < canvas->style->selected_count; i++)
    if (canvas->style->selected[i] == id)
      return true;
  return false;
}

void paint_names(Canvas *canvas)
{
  for (unsigned i = 0; i < canvas->shown->len; i++) {
    const Figure *figure = &g_array_index(canvas->shown, Figure, i);
    const char *name = frame_detail(canvas->frame, figure->sprite)->name;
    CaromVec at = figure->pose.at;

    at.y += at.y - figure_top(figure).y + 14;
    if (name && !is_selected(canvas, figure->sprite->id))
      paint_label(canvas, name, at, 11, color_mix(canvas->palette->ink, figure->color, 0.7), 1);
  }
}

static void paint_brackets(Canvas *canvas, CaromVec at, double reach)
{
  double arm = MIN(reach * 0.45, 10 * canvas->unit);

  for (int i = 0; i < 4; i++) {
    CaromVec sign = {i % 2 ? 1 : -1, i / 2 ? 1 : -1}, corner = along(at, sign, reach);

    trace_line(canvas, corner, (CaromVec){corner.x - sign.x * arm, corner.y});
    trace_line(canvas, corner, (CaromVec){corner.x, corner.y - sign.y * arm});
  }
  canvas_stroke(canvas, canvas->palette->ink, 1, 1.8);
}

static char *title_of(const CaromFrame *frame, const Sprite *sprite)
{
  const char *name = frame_detail(frame, sprite)->name;
  const char *type = carom_scenario_type(frame->info.scenario, sprite->type)->name;

  return name ? g_strdup(name) : g_strdup_printf("%s #%" PRIu64, type, sprite->id);
}

void paint_selection(Canvas *canvas)
{
  for (size_t i = 0; i < canvas->style->selected_count; i++) {
    const Sprite *sprite = frame_find(canvas->frame, canvas->style->selected[i]);

    if (!sprite)
      continue;

    g_autofree char *title = title_of(canvas->frame, sprite);
    CaromVec at = sprite_at(canvas->frame, sprite, canvas->fraction);
    double reach = sprite->radius * canvas->zoom + 7 * canvas->unit;

    for (Copies copy = copies_of(canvas, at, reach + FRILL_REACH); copies_next(&copy);) {
      paint_brackets(canvas, copy.at, reach);
      canvas->labels++;
      paint_label(canvas, title, (CaromVec){copy.at.x, copy.at.y + reach + 11}, 11,
                  canvas->palette->ink, 1);
    }
  }
}
