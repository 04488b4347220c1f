/* One frame as a PNG, SVG or PDF file. */
#pragma once

#include "common/output.h"
#include "film/shot.h"

/* A failed write is not an error here: output_commit() tells of it. */
gboolean still_write(Output *output, Format format, const Shot *shot, const CaromFrame *frame,
                     GError **error);
