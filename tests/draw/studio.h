/* A small scenario, played and painted, whose pixels can be examined. */
#pragma once

#include <carom/draw.h>

/* The picture's side. Unless a test moves the camera, a pixel is a unit and 0,0 is the corner. */
#define SIDE 200

#define EVERYTHING UINT32_MAX

typedef struct {
  CaromWorld *world;
  CaromRecorder *recorder;
  CaromFrame *frame;
  CaromCamera camera;
  CaromStyle style;
  cairo_surface_t *image;
} Studio;

/* Beside the bundled plugins there is `wear`, which marks its subjects with a `look` for ever. */
Studio studio_new(const char *format, ...) G_GNUC_PRINTF(1, 2);
void studio_clear(Studio *studio);

/* Plays and captures so many ticks. */
void studio_step(Studio *studio, int ticks);

/* Captures the same tick again, with a view of the studio's camera. */
void studio_look(Studio *studio, CaromId follow);

/* Paints the frame, and asserts that Cairo is content. */
void studio_paint(Studio *studio, double fraction);

CaromColor studio_pixel(const Studio *studio, int x, int y);

/* Whether a pixel is clearly lighter or darker than the ground and its grid, in any hue. */
bool studio_is_inked(const Studio *studio, int x, int y);

/* How many pixels are inked within so many of a point, across and down. */
int studio_ink_near(const Studio *studio, int x, int y, int reach);

/* How many pixels are inked in one picture and not the other: what tells them apart in grey. */
int studio_difference(const Studio *one, const Studio *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Studio, studio_clear)
