/* The whole screen: a status line, the picture, the latest events and the keys. */
#pragma once

#include "terminal/player.h"
#include "terminal/screen.h"

/* Writes every row. */
void layout_draw(TerminalPlayer *player, Screen *screen);
