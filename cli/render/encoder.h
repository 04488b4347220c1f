/* Turns images, which are CAIRO_FORMAT_RGB24 and of a viewport's size, into a film. */
#pragma once

#include "common/output.h"
#include "render/palette.h"
#include "render/viewport.h"

typedef struct Encoder Encoder;

struct Encoder {
  /* Shows an image for so many frames. After FALSE, finish() or output_commit() says why. */
  gboolean (*add)(Encoder *encoder, cairo_surface_t *image, int frames);

  /* Completes the file, which is then ready for output_commit(). */
  gboolean (*finish)(Encoder *encoder, GError **error);

  /* Abandons the film, unless it is finished. */
  void (*free)(Encoder *encoder);
};

/* Players slow down any GIF that is faster. */
#define GIF_MOST_FPS 50

/* A looping GIF, in a palette that has been given its samples and outlasts the encoder. */
Encoder *encoder_new_gif(Output *output, const Viewport *viewport, double fps, GifPalette *palette,
                         GError **error);

/* Whether ffmpeg is installed; if not, the error says what to do. */
gboolean encoder_find_ffmpeg(GError **error);

/* An MP4 or WebM video. The viewport's sides must be even. */
Encoder *encoder_new_video(Output *output, const Viewport *viewport, double fps, Format format,
                           GError **error);

static inline void encoder_free(Encoder *encoder)
{
  encoder->free(encoder);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Encoder, encoder_free)
