/* The example scenarios that come with Carom. */
#pragma once

#include <carom/draw.h>

#include "run/source.h"

/* Their paths, sorted: beside this program's build, or else where it is installed. */
GStrv examples_list(void);

/* A picture of a scenario well under way, or NULL if it does not load. It takes a while. */
CaromFrame *examples_preview(const RunSource *source);

/* The first sentence of the comment that a file opens with, or NULL. */
char *examples_blurb(const char *path);
