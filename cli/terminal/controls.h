/* The view's own keys. A scenario's keys come first, so each control has one that none can take. */
#pragma once

#include "terminal/player.h"
#include "terminal/screen.h"

/* Gives a key to the scenario if that listens to it, and otherwise acts on it. */
void controls_strike(TerminalPlayer *player, const Key *key, int64_t now);

/* Writes the keys and what they do, as many as fit the row. */
void controls_write_help(const TerminalPlayer *player, Screen *screen);
