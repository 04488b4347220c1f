#include "render/request.h"

#include "common/options.h"
#include "common/report.h"
#include "render/encoder.h"
#include "render/flags.h"

#include <inttypes.h>
#include <string.h>

#define GIF_FPS 30
#define VIDEO_FPS 60
#define MOST_FPS 240
#define MOST_FRAMES_A_TICK 10000

/* In the order of Format. */
static const char *const formats[] = {"png", "svg", "pdf", "gif", "mp4", "webm", NULL};

static gboolean refuse(const char *message)
{
  options_refuse(&(Subcommand){.name = "render"}, "%s", message);
  return FALSE;
}

static gboolean read_format(const RenderRequest *request, Format *format)
{
  const char *extension = strrchr(request->output, '.');
  int index = -1;

  for (int i = 0; extension && formats[i]; i++)
    if (g_ascii_strcasecmp(extension + 1, formats[i]) == 0)
      index = i;
  if (!flags_choice("--format", request->format, formats, &index))
    return FALSE;
  if (index < 0) {
    report("cannot tell the format of '%s'; end its name in .png, .svg, .pdf, .gif, .mp4 or .webm, "
           "or give --format",
           request->output);
    return FALSE;
  }
  *format = (Format)index;
  return TRUE;
}

static gboolean read_viewport(const RenderRequest *request, RenderJob *job)
{
  static const char *const themes[] = {"dark", "light", NULL};
  Viewport *viewport = &job->viewport;
  uint64_t trail = 0;
  int theme = 0;

  viewport->style.show = CAROM_SHOW_DEFAULT;
  if (request->trails || request->trail_ticks)
    viewport->style.show |= CAROM_SHOW_TRAILS;
  if (!flags_choice("--theme", request->theme, themes, &theme) ||
      !flags_show(request->show, request->hide, &viewport->style.show) ||
      !flags_size(request->size, &viewport->width, &viewport->height) ||
      !flags_view(request->view, &job->view.low, &job->view.high) ||
      !options_whole("--trail-ticks", request->trail_ticks, 1, INT64_MAX, &trail))
    return FALSE;
  viewport->style.theme = theme ? CAROM_THEME_LIGHT : CAROM_THEME_DARK;
  job->view.known = request->view != NULL;
  job->trail = (int64_t)trail;
  return TRUE;
}

static gboolean read_still(const RenderRequest *request, Setup *setup)
{
  uint64_t tick = 0;

  if (request->from || request->fps || request->speed)
    return refuse("--from, --fps and --speed are for a GIF, MP4 or WebM; a picture takes --tick");
  if (!request->tick)
    return TRUE;
  if (!options_whole("--tick", request->tick, 0, INT64_MAX, &tick))
    return FALSE;
  if (setup->flags.has_ticks && tick > setup->flags.ticks)
    return refuse("--tick is past the end that --ticks sets");
  setup->flags.has_ticks = TRUE;
  setup->flags.ticks = tick;
  return TRUE;
}

static void make_sides_even(Viewport *viewport)
{
  if (viewport->width % 2 || viewport->height % 2)
    report("warning: a video's sides must be even, so an odd one grows by a pixel");
  viewport->width += viewport->width % 2;
  viewport->height += viewport->height % 2;
}

static gboolean read_film(const RenderRequest *request, RenderJob *job)
{
  bool gif = job->format == FORMAT_GIF;
  g_autoptr(GError) error = NULL;
  uint64_t from = 0;

  if (request->tick)
    return refuse("--tick is for a PNG, SVG or PDF; a film runs from --from N to --ticks N");
  job->fps = gif ? GIF_FPS : VIDEO_FPS;
  job->speed = 1;
  if (!options_whole("--from", request->from, 0, INT64_MAX, &from) ||
      !flags_number("--fps", request->fps, 1, gif ? GIF_MOST_FPS : MOST_FPS, &job->fps) ||
      !flags_number("--speed", request->speed, 0.001, 1e6, &job->speed))
    return FALSE;
  job->from = (int64_t)from;
  if (gif)
    return TRUE;

  if (!encoder_find_ffmpeg(&error)) {
    report_error(STATUS_REFUSED, error);
    return FALSE;
  }
  make_sides_even(&job->viewport);
  return TRUE;
}

gboolean request_read(const RenderRequest *request, Setup *setup, RenderJob *job)
{
  *job = (RenderJob){.setup = setup};
  if (!request->output)
    return refuse("say where the picture goes, as in -o duel.png or -o duel.gif");
  if (request->objects && !request->json)
    return refuse("--objects needs --json");
  return read_format(request, &job->format) && read_viewport(request, job) &&
         (format_is_film(job->format) ? read_film(request, job) : read_still(request, setup));
}

gboolean request_check(const RenderJob *job)
{
  int64_t last = run_flags_last_tick(&job->setup->flags, job->scenario);

  if (job->from > last) {
    report("--from is past the last tick, %" PRId64 "; --ticks sets that", last);
    return FALSE;
  }
  if (job->fps > carom_scenario_info(job->scenario)->rate * job->speed * MOST_FRAMES_A_TICK) {
    report("one tick would take more than %d frames; raise --speed or the world's rate",
           MOST_FRAMES_A_TICK);
    return FALSE;
  }
  return TRUE;
}

void request_clear(RenderRequest *request)
{
  char *texts[] = {request->output, request->format,      request->size,  request->view,
                   request->theme,  request->tick,        request->from,  request->fps,
                   request->speed,  request->trail_ticks, request->events};

  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(texts[i]);
  g_strfreev(request->show);
  g_strfreev(request->hide);
}
