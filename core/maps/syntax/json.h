/* JSON as a tree with places. */
#pragma once

#include "maps/tree.h"

/* NULL if it reports an error. A member that is null is left out. */
Node *json_parse(Trees *trees, Source *source);
