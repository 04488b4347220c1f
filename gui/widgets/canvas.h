/* The picture of the world. It keeps the player's time by the frame clock, and takes the pointer.
 */
#pragma once

#include "edit/editor.h"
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

/* What the pointer does at tick 0. Call canvas_edited() after using it or changing its tools. */
Editor *canvas_editor(Canvas *self);
void canvas_edited(Canvas *self);

/* The "coordinates" property is the point of the world that the pointer was last over, in words. */

/* The "following" property keeps up with the first selected object, or if none is selected as it is
 * turned on, with the one that the scenario names. */
