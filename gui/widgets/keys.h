/* Passing the keyboard to the scenario. */
#pragma once

#include "widgets/panel.h"

/* While `widget` has the focus, the keys that the scenario listens to go to the player and no
 * further. They are released when the focus leaves it or its window. */
void keys_attach(GtkWidget *widget, Player *player);
