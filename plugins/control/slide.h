/* Sliding: within bounds, and with knockback on top. */
#pragma once

#include "params.h"

/* Sets the subject's velocity along each axis that has keys, and faces it that way if asked. */
void slide_by_keys(CaromCall *call);
