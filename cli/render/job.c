#include "render/job.h"

#include "render/encoder.h"
#include "render/still.h"
#include "shared/crash.h"

#include <math.h>

/* A rehearsal keeps no more frames than this, nor more objects in them. */
#define MOST_SAMPLES 24
#define MOST_SAMPLED_OBJECTS 1000000

/* A picture of more is framed by its own tick alone: they are specks, with no trails or marks. */
#define MOST_RETRACED_OBJECTS 200000

/* How long a film dwells on its outcome. */
#define OUTCOME_SECONDS 1.5

static const char *follow_of(const RenderJob *job)
{
  return job->view.known ? NULL : carom_scenario_info(job->scenario)->follow;
}

/* Whether what to show can be chosen only by playing the run. */
static bool is_open(const RenderJob *job)
{
  return !job->view.known && !follow_of(job) && carom_scenario_info(job->scenario)->size.x == 0;
}

/* Sets the camera of a job that is not open, before any tick is played. */
static gboolean aim(RenderJob *job, Capture *capture, GError **error)
{
  Area world = {.high = carom_scenario_info(job->scenario)->size};

  if (follow_of(job)) {
    capture_set_view(capture, &job->viewport.camera, follow_of(job));
    if (!capture_advance(capture, 0, error))
      return FALSE;
    viewport_fit_followed(&job->viewport, capture->frame);
  } else {
    viewport_fit(&job->viewport, job->view.known ? job->view : world, false);
  }
  capture_set_view(capture, &job->viewport.camera, follow_of(job));
  return TRUE;
}

/* Puts what a frame follows in the middle, as far as the level allows. */
static void centre(Viewport *viewport, const CaromFrame *frame)
{
  carom_frame_locate(frame, 1, carom_frame_info(frame)->followed, &viewport->camera.centre);
  carom_camera_follow(&viewport->camera, frame, 1);
}

static gboolean render_still(RenderJob *job, Capture *capture, Output *output, GError **error)
{
  int64_t last = run_flags_last_tick(&job->setup->flags, job->scenario), first = last;
  Framing framing = {0};

  if (!watched_start(capture->world, error))
    return FALSE;

  /* Paths, trails and marks lie where objects have lately been. */
  if (is_open(job) && carom_world_count(capture->world, NULL) <= MOST_RETRACED_OBJECTS)
    first = MAX(last - carom_recorder_memory(capture->recorder), 0);
  do {
    if (!capture_advance(capture, first, error))
      return FALSE;
    if (is_open(job))
      area_add_frame(&framing.seen, capture->frame);
  } while (!carom_world_is_over(capture->world) && first++ < last);

  framing.action = framing.seen;
  if (is_open(job))
    viewport_fit(&job->viewport, framing_area(&framing), true);
  centre(&job->viewport, capture->frame);
  return still_write(output, job->format, &job->viewport, capture->frame, error);
}

/* The time of a film's nth frame, in ticks. One that is whole but for rounding is made whole. */
static double time_of(const RenderJob *job, int64_t n)
{
  double time = (double)n * carom_scenario_info(job->scenario)->rate * job->speed / job->fps;

  return fabs(time - round(time)) < 1e-9 ? round(time) : time;
}

/* Plays on to the nth frame, and finds how far through its tick that is. */
static gboolean advance(const RenderJob *job, Capture *capture, int64_t n, double *fraction,
                        GError **error)
{
  double time = time_of(job, n), room = (double)(INT64_MAX - job->from);
  int64_t tick = ceil(time) < room ? job->from + (int64_t)ceil(time) : INT64_MAX;

  if (!capture_advance(capture, tick, error))
    return FALSE;
  *fraction = carom_world_tick(capture->world) < tick ? 1 : 1 - (ceil(time) - time);
  return TRUE;
}

static bool is_last(const Capture *capture, double fraction)
{
  return carom_world_is_over(capture->world) && fraction == 1;
}

/* Keeps frames evenly spread over a run of unknown length: when full, it drops every other one and
 * takes half as many from then on. */
static void keep_sample(GPtrArray *samples, int64_t n, int64_t *stride, CaromFrame *frame)
{
  uint64_t objects = carom_frame_info(frame)->held_count;

  if (n % *stride != 0)
    return;
  g_ptr_array_add(samples, carom_frame_ref(frame));
  if (samples->len > MOST_SAMPLES || samples->len * objects > MOST_SAMPLED_OBJECTS) {
    for (unsigned i = 1; i < samples->len; i++)
      g_ptr_array_remove_index(samples, i);
    *stride *= *stride <= n + 1 ? 2 : 1;
  }
}

/* Plays the run unseen, to learn where things happen and to collect typical frames. */
static gboolean rehearse(const RenderJob *job, Framing *framing, GPtrArray *samples, GError **error)
{
  g_auto(Capture) capture =
      capture_new(job->setup, job->scenario, job->viewport.style.show, job->trail);
  double fraction = 0;
  int64_t stride = 1;

  if (is_open(job))
    framing_listen(framing, capture.world);
  else
    capture_set_view(&capture, &job->viewport.camera, follow_of(job));
  for (int64_t n = 0; !is_last(&capture, fraction); n++) {
    if (!advance(job, &capture, n, &fraction, error))
      return FALSE;
    if (is_open(job))
      framing_add(framing, capture.frame);
    keep_sample(samples, n, &stride, capture.frame);
  }
  g_ptr_array_add(samples, carom_frame_ref(capture.frame));
  return TRUE;
}

static gboolean sample_colors(const RenderJob *job, const GPtrArray *samples,
                              cairo_surface_t *image, GifPalette *palette, GError **error)
{
  Viewport viewport = job->viewport;

  for (unsigned i = 0; i < samples->len; i++) {
    centre(&viewport, samples->pdata[i]);
    if (!viewport_render(&viewport, image, samples->pdata[i], 1, error))
      return FALSE;
    palette_sample(palette, image);
  }
  return TRUE;
}

static gboolean roll(RenderJob *job, Capture *capture, cairo_surface_t *image, Encoder *encoder,
                     GError **error)
{
  double fraction = 0;

  for (int64_t n = 0; n == 0 || !is_last(capture, fraction); n++) {
    if (!advance(job, capture, n, &fraction, error))
      return FALSE;
    if (n == 0)
      centre(&job->viewport, capture->frame);
    carom_camera_follow(&job->viewport.camera, capture->frame, fraction);
    if (!viewport_render(&job->viewport, image, capture->frame, fraction, error))
      return FALSE;

    bool dwells = is_last(capture, fraction) && carom_world_outcome(capture->world);

    if (!encoder->add(encoder, image, dwells ? (int)ceil(OUTCOME_SECONDS * job->fps) : 1))
      break;
  }
  return encoder->finish(encoder, error);
}

static gboolean render_film(RenderJob *job, Capture *capture, Output *output, GError **error)
{
  g_autoptr(GPtrArray) samples = g_ptr_array_new_with_free_func((GDestroyNotify)carom_frame_unref);
  g_autoptr(GifPalette) palette = job->format == FORMAT_GIF ? palette_new() : NULL;
  Framing framing = {0};

  if ((palette || is_open(job)) && !rehearse(job, &framing, samples, error))
    return FALSE;
  if (is_open(job))
    viewport_fit(&job->viewport, framing_area(&framing), true);

  g_autoptr(cairo_surface_t) image = viewport_new_image(&job->viewport, error);

  if (!image || (palette && !sample_colors(job, samples, image, palette, error)))
    return FALSE;
  g_ptr_array_set_size(samples, 0);

  g_autoptr(Encoder) encoder =
      palette ? encoder_new_gif(output, &job->viewport, job->fps, palette, error)
              : encoder_new_video(output, &job->viewport, job->fps, job->format, error);

  return encoder && roll(job, capture, image, encoder, error);
}

gboolean job_render(RenderJob *job, Capture *capture, Output *output, GError **error)
{
  if (!is_open(job) && !aim(job, capture, error))
    return FALSE;
  return (format_is_film(job->format) ? render_film : render_still)(job, capture, output, error);
}
