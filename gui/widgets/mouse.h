/* Passing the mouse to the scenario. */
#pragma once

#include "widgets/canvas.h"

/* While the player plays, a scenario that listens to the axis `mouse` gets the pointer's place in
 * the world. The buttons that it listens to, such as `mouse-left`, go to it and no further. */
void mouse_attach(Canvas *canvas, Player *player);
