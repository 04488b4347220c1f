/* Tiled's XML as a tree, in the form that its JSON has. */
#pragma once

#include "maps/tree.h"

/* NULL if it reports an error. Entities and DTDs are never read. */
Node *xml_parse(Trees *trees, Source *source);
