/* GIF, through cgif. */
#include "render/encoder.h"

#include <cgif.h>
#include <math.h>

typedef struct {
  Encoder encoder;
  CGIF *file; /* NULL once closed */
  Output *output;
  GifPalette *palette;
  uint8_t *indices;
  double fps;
  int64_t frames;
  bool write_failed;
} Gif;

/* cgif is never told of a failed write, which the output remembers and explains. */
static int write_bytes(void *data, const uint8_t *bytes, const size_t size)
{
  Gif *gif = data;

  gif->write_failed = !output_write(gif->output, bytes, size);
  return 0;
}

static gboolean fail(GError **error)
{
  g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM,
                      "cannot encode the GIF; try a smaller --size");
  return FALSE;
}

/* Delays are whole hundredths of a second, so they vary to keep the film's pace. */
static uint16_t next_delay(Gif *gif, int frames)
{
  double start = round((double)gif->frames * 100 / gif->fps);

  gif->frames += frames;
  return (uint16_t)(round((double)gif->frames * 100 / gif->fps) - start);
}

static gboolean add(Encoder *encoder, cairo_surface_t *image, int frames)
{
  Gif *gif = (Gif *)encoder;
  CGIF_FrameConfig frame = {
      .pImageData = gif->indices,
      .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
      .delay = next_delay(gif, frames),
  };

  palette_apply(gif->palette, image, gif->indices);
  return cgif_addframe(gif->file, &frame) == CGIF_OK && !gif->write_failed;
}

static gboolean finish(Encoder *encoder, GError **error)
{
  return cgif_close(g_steal_pointer(&((Gif *)encoder)->file)) == CGIF_OK || fail(error);
}

static void free_gif(Encoder *encoder)
{
  Gif *gif = (Gif *)encoder;

  if (gif->file)
    cgif_close(gif->file);
  g_free(gif->indices);
  g_free(gif);
}

Encoder *encoder_new_gif(Output *output, const Viewport *viewport, double fps, GifPalette *palette,
                         GError **error)
{
  Gif *gif = g_new(Gif, 1);
  uint8_t colors[PALETTE_COLORS * 3];
  CGIF_Config config = {
      .pGlobalPalette = colors,
      .numGlobalPaletteEntries = (uint16_t)palette_choose(palette, colors),
      .attrFlags = CGIF_ATTR_IS_ANIMATED,
      .numLoops = CGIF_INFINITE_LOOP,
      .width = (uint16_t)viewport->width,
      .height = (uint16_t)viewport->height,
      .pWriteFn = write_bytes,
      .pContext = gif,
  };

  *gif = (Gif){.encoder = {add, finish, free_gif},
               .output = output,
               .palette = palette,
               .indices = g_malloc_n(config.width, config.height),
               .fps = fps};
  gif->file = cgif_newgif(&config);
  if (gif->file)
    return &gif->encoder;
  free_gif(&gif->encoder);
  fail(error);
  return NULL;
}
