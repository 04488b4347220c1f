/* Where objects have lately been, as lines that thin and fade. */
#include "layers.h"

/* A trail is stroked in this many pieces, each of one width and opacity. */
#define BANDS 8

static int compare_print(const void *id, const void *print)
{
  CaromId a = *(const CaromId *)id, b = ((const TrailPoint *)print)->id;

  return (a > b) - (a < b);
}

static const TrailPoint *find_print(const Track *track, CaromId id)
{
  size_t size;
  const TrailPoint *points = g_bytes_get_data(track->points, &size);

  return size ? bsearch(&id, points, size / sizeof *points, sizeof *points, compare_print) : NULL;
}

static void stroke_band(Painter *painter, const Sprite *sprite, int band)
{
  double strength = 1 - (double)band / BANDS;
  double width = CLAMP(sprite->radius * painter->zoom * 0.6, 1.2, 2.6);

  if (cairo_has_current_point(painter->cr))
    painter_stroke(painter, color_legible(painter->palette, sprite->color),
                   (sprite->ghost ? 0.3 * sprite->life_left : 0.55) * strength,
                   width * (0.5 + 0.5 * strength));
}

/* Follows the bends of this tick's path back from the object. Returns where that began. */
static CaromVec trace_this_tick(Painter *painter, const Sprite *sprite)
{
  const Detail *detail = frame_detail(painter->frame, sprite);
  CaromVec at = sprite_at(painter->frame, sprite, painter->fraction);

  for (uint32_t i = detail->bend_count; i-- > 0;) {
    const Bend *bend = &g_array_index(painter->frame->bends, Bend, detail->first_bend + i);

    if (bend->time <= painter->fraction) {
      trace_world_line(painter, at, bend->at);
      at = bend->at;
    }
  }
  return at;
}

static void paint_trail(Painter *painter, const Sprite *sprite)
{
  const CaromFrame *frame = painter->frame;
  CaromVec at = trace_this_tick(painter, sprite);
  bool broken = sprite->jumped;
  int band = 0;

  for (unsigned i = frame->tracks->len; i-- > 0 && !broken;) {
    const Track *track = &g_array_index(frame->tracks, Track, i);
    const TrailPoint *print = find_print(track, sprite->id);
    double age = (double)(frame->info.tick - track->tick - 1) / (double)frame->trail_ticks;

    if (!print)
      break;
    if (age < 0)
      continue;
    if ((int)(age * BANDS) != band) {
      stroke_band(painter, sprite, band);
      band = (int)(age * BANDS);
    }

    CaromVec earlier = nearest_copy(print->at, at, frame->period);

    if (earlier.x != at.x || earlier.y != at.y)
      trace_world_line(painter, at, earlier);
    at = print->at;
    broken = print->jumped;
  }
  stroke_band(painter, sprite, band);
}

void paint_trails(Painter *painter)
{
  const CaromFrame *frame = painter->frame;

  cairo_save(painter->cr);
  cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_BUTT);

  /* Among many objects, only those that are in view and more than specks are worth the search. */
  if (painter->crowded || frame->sprite_count > 10000) {
    for (unsigned i = 0; i < painter->shown->len; i++)
      paint_trail(painter, g_array_index(painter->shown, Figure, i).sprite);
  } else {
    for (size_t i = 0; i < frame->sprite_count; i++)
      if (sprite_is_present(frame, &frame->sprites[i], painter->fraction))
        paint_trail(painter, &frame->sprites[i]);
  }
  cairo_restore(painter->cr);
}
