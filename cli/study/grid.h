/* A table of text, laid out in columns for a terminal. */
#pragma once

#include <glib.h>

typedef struct Grid Grid;

typedef enum { ALIGN_LEFT, ALIGN_RIGHT } Align;

Grid *grid_new(void);
void grid_free(Grid *grid);

/* Adds a cell to the present row. Its text is made printable. */
void grid_add(Grid *grid, Align align, const char *format, ...) G_GNUC_PRINTF(3, 4);

void grid_end_row(Grid *grid);

/* How many columns of a terminal the table takes. */
int grid_width(const Grid *grid);

void grid_append(const Grid *grid, GString *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_free)
