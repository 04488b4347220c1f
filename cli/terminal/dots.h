/* The painter's picture as characters, each of which stands for two dots by four. */
#pragma once

#include "terminal/screen.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

/* Writes as many rows as the camera, whose size is in dots, is high. */
void dots_draw(Screen *screen, const CaromFrame *frame, double fraction, const CaromCamera *camera,
               uint32_t show);
