/* What the engine sees: ranges, paths and contacts; and names and the selection. */
#include "layers.h"

#include <inttypes.h>

#define NORMAL_LENGTH 18.0
#define MOST_RANGES 2000
#define MOST_SWEPT_AREAS 200

/* A range or a path of fewer pixels than this would only blur its object. */
#define LEAST_OVERLAY 2.0

static PlacedShape pose_of(const Painter *painter, const Sprite *sprite, CaromVec pixel)
{
  return (PlacedShape){sprite->shape, pixel, sprite->scale * painter->zoom,
                       sprite_angle(sprite, painter->fraction)};
}

static double least_overlay(const Painter *painter)
{
  return painter->crowded ? 4 * LEAST_OVERLAY : LEAST_OVERLAY;
}

/* A range is measured from an object's edge, or else its centre. Returns how many copies it
 * painted.
 */
static int paint_range(Painter *painter, const Sprite *sprite, double within, bool from_edge)
{
  if (within * painter->zoom < least_overlay(painter))
    return 0;

  CaromVec at = sprite_at(painter->frame, sprite, painter->fraction);
  CaromColor color = color_legible(painter->palette, sprite->color);
  double reach = (sprite->radius + within) * painter->zoom;

  Copies copy = copies_of(painter, at, reach);

  while (copies_next(&copy)) {
    PlacedShape pose = pose_of(painter, sprite, copy.at);

    if (from_edge)
      trace_shape(painter, &pose, within * painter->zoom);
    else
      trace_circle(painter, copy.at, within * painter->zoom);
    if (from_edge && !painter->crowded && !painter->dots) {
      painter_ink(painter, color, 0.04);
      cairo_fill_preserve(painter->cr);
    }
    painter_dash(painter, color, 0.55, 1, 2);
  }
  return copy.count;
}

void paint_ranges(Painter *painter)
{
  int painted = 0;

  for (size_t i = 0; i < painter->frame->sprite_count && painted < MOST_RANGES; i++) {
    const Sprite *sprite = &painter->frame->sprites[i];
    const Traits traits = frame_own_traits(painter->frame, sprite);

    if (!sprite_is_present(painter->frame, sprite, painter->fraction))
      continue;
    for (int k = 0; k < RANGES_A_TYPE; k++) {
      painted += sprite->ghost ? 0 : paint_range(painter, sprite, traits.within[k], true);
      painted += paint_range(painter, sprite, traits.sight[k], false);
    }
  }
}

static void trace_outline_at(Painter *painter, const Sprite *sprite, CaromVec at, double time)
{
  if (painter->crowded)
    return;
  for (Copies copy = copies_of(painter, at, sprite->radius * painter->zoom); copies_next(&copy);) {
    PlacedShape pose = pose_of(painter, sprite, copy.at);

    if (sprite->swept)
      pose.angle = sprite_angle(sprite, time);
    trace_shape(painter, &pose, 0);
  }
}

/* A line along the centre's way, with the outline where it starts and wherever it bends. A jump,
 * which is not swept, is dashed. */
static void paint_path(Painter *painter, const Sprite *sprite)
{
  const Detail *detail = frame_detail(painter->frame, sprite);
  CaromColor color = color_legible(painter->palette, sprite->color);
  CaromVec from = sprite->from;
  double time = 0;

  for (uint32_t i = 0; i <= detail->bend_count; i++) {
    Bend bend = i < detail->bend_count
                    ? g_array_index(painter->frame->bends, Bend, detail->first_bend + i)
                    : (Bend){.at = sprite->to};
    CaromVec to = minus(bend.at, bend.jump);

    trace_outline_at(painter, sprite, from, time);
    if (cairo_has_current_point(painter->cr))
      painter_stroke(painter, color, 0.4, 1);
    if (detail->follows)
      trace_arc(painter, sprite);
    else
      trace_world_line(painter, from, to);
    if (cairo_has_current_point(painter->cr))
      painter_stroke(painter, color_mix(color, painter->palette->ink, 0.4), 0.9, 1.2);
    if (length(bend.jump) * painter->zoom >= 1) {
      trace_world_line(painter, to, bend.at);
      painter_dash(painter, color_mix(color, painter->palette->ink, 0.4), 0.9, 1.2, 2);
    }
    from = bend.at;
    time = bend.time;
  }
}

void paint_paths(Painter *painter)
{
  bool sweeps = carom_scenario_info(painter->frame->info.scenario)->sweep;
  int areas = sweeps && !painter->crowded && !painter->dots ? MOST_SWEPT_AREAS : 0;

  for (size_t i = 0; i < painter->frame->sprite_count; i++) {
    const Sprite *sprite = &painter->frame->sprites[i];
    double travel = length(minus(sprite->to, sprite->from)) * painter->zoom;
    const Detail *detail = frame_detail(painter->frame, sprite);
    bool bent = !painter->crowded && detail->bend_count + detail->arm_count > 0;

    if (sprite->ghost)
      continue;

    bool shaded = areas > 0 && paint_swept_area(painter, sprite);

    areas -= shaded;
    if (shaded || bent || travel >= least_overlay(painter))
      paint_path(painter, sprite);
  }
}

void paint_contact(Painter *painter, CaromVec point, CaromVec normal, double opacity)
{
  double heading = atan2(normal.y, normal.x), reach = NORMAL_LENGTH * painter->unit;

  for (Copies copy = copies_of(painter, point, reach); copies_next(&copy);) {
    CaromVec tip = toward(copy.at, heading, reach);

    if (painter->crowded) {
      trace_rectangle(painter, copy.at, plus(copy.at, (CaromVec){2, 2}));
      painter_fill(painter, painter->palette->contact, opacity);
      continue;
    }
    trace_line(painter, copy.at, tip);
    trace_line(painter, tip, toward(tip, heading + 2.65, reach * 0.3));
    trace_line(painter, tip, toward(tip, heading - 2.65, reach * 0.3));
    painter_stroke(painter, painter->palette->contact, opacity, 1.4);
    trace_circle(painter, copy.at, 2.8 * painter->unit);
    painter_fill(painter, painter->palette->contact, opacity);
  }
}

void paint_contacts(Painter *painter)
{
  for (unsigned i = 0; i < painter->frame->touches->len; i++) {
    const CaromTouch *touch = &g_array_index(painter->frame->touches, CaromTouch, i);

    paint_contact(painter, touch->point, touch->normal, 1);
  }
}

static bool is_selected(const Painter *painter, CaromId id)
{
  for (size_t i = 0; i < painter->style->selected_count; i++)
    if (painter->style->selected[i] == id)
      return true;
  return false;
}

void paint_names(Painter *painter)
{
  for (unsigned i = 0; i < painter->shown->len; i++) {
    const Figure *figure = &g_array_index(painter->shown, Figure, i);
    const char *name = frame_detail(painter->frame, figure->sprite)->name;
    CaromVec at = figure->pose.at;

    at.y += at.y - figure_top(figure).y + 14;
    if (name && !is_selected(painter, figure->sprite->id))
      paint_label(painter, name, at, 11, color_mix(painter->palette->ink, figure->color, 0.7), 1);
  }
}

static void paint_brackets(Painter *painter, CaromVec at, double reach)
{
  double arm = MIN(reach * 0.45, 10 * painter->unit);

  for (int i = 0; i < 4; i++) {
    CaromVec sign = {i % 2 ? 1 : -1, i / 2 ? 1 : -1}, corner = along(at, sign, reach);

    trace_line(painter, corner, (CaromVec){corner.x - sign.x * arm, corner.y});
    trace_line(painter, corner, (CaromVec){corner.x, corner.y - sign.y * arm});
  }
  painter_stroke(painter, painter->palette->ink, 1, 1.8);
}

static char *title_of(const CaromFrame *frame, const Sprite *sprite)
{
  const char *name = frame_detail(frame, sprite)->name;
  const char *type = carom_scenario_type(frame->info.scenario, sprite->type)->name;

  return name ? g_strdup(name) : g_strdup_printf("%s #%" PRIu64, type, sprite->id);
}

static void paint_joint(Painter *painter, CaromVec at)
{
  for (Copies copy = copies_of(painter, at, FRILL_REACH); copies_next(&copy);)
    trace_circle(painter, copy.at, 2.5 * painter->unit);
  painter_fill(painter, painter->palette->ink, 0.9);
}

/* Links each part of a sprite's family to its parent. */
static void paint_family(Painter *painter, const Sprite *member)
{
  const CaromFrame *frame = painter->frame;
  CaromId root =
      frame_detail(frame, member)->parent ? frame_detail(frame, member)->root : member->id;

  for (size_t i = 0; i < frame->living; i++) {
    const Sprite *part = &frame->sprites[i];
    const Detail *detail = frame_detail(frame, part);
    const Sprite *parent = detail->root == root ? frame_find(frame, detail->parent) : NULL;

    if (!parent || !sprite_is_present(frame, part, painter->fraction))
      continue;

    CaromVec at = sprite_at(frame, part, painter->fraction);

    trace_world_line(painter, at,
                     nearest_copy(sprite_at(frame, parent, painter->fraction), at, frame->period));
    painter_stroke(painter, painter->palette->ink, 0.7, 1);
    paint_joint(painter, at);
  }
}

void paint_selection(Painter *painter)
{
  for (size_t i = 0; i < painter->style->selected_count; i++) {
    const Sprite *sprite = frame_find(painter->frame, painter->style->selected[i]);

    if (!sprite)
      continue;
    paint_family(painter, sprite);

    g_autofree char *title = title_of(painter->frame, sprite);
    CaromVec at = sprite_at(painter->frame, sprite, painter->fraction);
    double reach = sprite->radius * painter->zoom + 7 * painter->unit;

    for (Copies copy = copies_of(painter, at, reach + FRILL_REACH); copies_next(&copy);) {
      paint_brackets(painter, copy.at, reach);
      painter->labels++;
      paint_label(painter, title, (CaromVec){copy.at.x, copy.at.y + reach + 11}, 11,
                  painter->palette->ink, 1);
    }
  }
}
