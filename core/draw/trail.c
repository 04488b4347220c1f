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

/* Follows a tick's bends back from where the object is at a time. Returns the earliest's start. */
static CaromVec trace_bends(Painter *painter, const GArray *all, CaromId id, CaromVec at,
                            double time)
{
  unsigned count;
  const Bend *bends = bends_of(all, id, &count);

  while (count-- > 0) {
    const Bend *bend = &bends[count];

    if (bend->time > time)
      continue;
    trace_world_line(painter, at, bend->at);
    at = minus(bend->at, bend->jump);
    if (length(bend->jump) > 0)
      trace_world_line(painter, bend->at, at);
  }
  return at;
}

static void paint_trail(Painter *painter, const Sprite *sprite)
{
  const CaromFrame *frame = painter->frame;

  if (!sprite->has_moved)
    return;

  CaromVec at = trace_bends(painter, frame->bends, sprite->id,
                            sprite_at(frame, sprite, painter->fraction), painter->fraction);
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
    at = trace_bends(painter, track->bends, sprite->id, print->at, 1);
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
