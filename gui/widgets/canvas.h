/* The picture of the world. It keeps the player's time by the frame clock, and takes the pointer.
 */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_CANVAS (canvas_get_type())
G_DECLARE_FINAL_TYPE(Canvas, canvas, VIEW, CANVAS, Panel)

/* Shows the whole world, and goes on doing so until the next zoom or pan. */
void canvas_fit(Canvas *self);

/* Makes ready for another file, which may ask for an object to be followed. */
void canvas_reset(Canvas *self);

/* Zooms about the middle, and drags the picture by some pixels. */
void canvas_zoom(Canvas *self, double factor);
void canvas_pan(Canvas *self, CaromVec pixels);

const CaromCamera *canvas_camera(Canvas *self);

/* The "following" property keeps up with the first selected object, or if none is selected as it is
 * turned on, with the one that the scenario names. */
