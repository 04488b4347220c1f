/* Finding a way to win a game. */
#pragma once

#include "guide.h"

/* Returns the Keys of each move of a play whose outcome is "won", and leaves `world`, which must be
 * new, at its end. The same guide always gives the same play. */
GArray *search_play(const Guide *guide, CaromWorld *world, GError **error);
