#include "study/grid.h"

#include "common/escape.h"

#include <carom/text.h>

enum { GUTTER = 2 };

typedef struct {
  char *text; /* NULL ends a row */
  Align align;
} Cell;

struct Grid {
  GArray *cells;
  GArray *widths; /* an int for each column */
  guint column;
};

static void clear_cell(void *cell)
{
  g_free(((Cell *)cell)->text);
}

Grid *grid_new(void)
{
  Grid *grid = g_new0(Grid, 1);

  grid->cells = g_array_new(FALSE, FALSE, sizeof(Cell));
  grid->widths = g_array_new(FALSE, TRUE, sizeof(int));
  g_array_set_clear_func(grid->cells, clear_cell);
  return grid;
}

void grid_free(Grid *grid)
{
  g_array_unref(grid->cells);
  g_array_unref(grid->widths);
  g_free(grid);
}

void grid_add(Grid *grid, Align align, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  Cell cell = {carom_printable(text), align};

  g_array_append_val(grid->cells, cell);
  g_array_set_size(grid->widths, MAX(grid->widths->len, grid->column + 1));

  int *width = &g_array_index(grid->widths, int, grid->column++);
  *width = MAX(*width, text_width(cell.text));
}

void grid_end_row(Grid *grid)
{
  g_array_append_vals(grid->cells, &(Cell){0}, 1);
  grid->column = 0;
}

int grid_width(const Grid *grid)
{
  int width = 0;

  for (guint i = 0; i < grid->widths->len; i++)
    width += g_array_index(grid->widths, int, i) + (i ? GUTTER : 0);
  return width;
}

void grid_append(const Grid *grid, GString *out)
{
  guint column = 0;
  int owed = 0; /* spaces, which are written only if text follows them */

  for (guint i = 0; i < grid->cells->len; i++) {
    const Cell *cell = &g_array_index(grid->cells, Cell, i);

    if (!cell->text) {
      g_string_append_c(out, '\n');
      column = 0;
      owed = 0;
      continue;
    }

    int slack = g_array_index(grid->widths, int, column++) - text_width(cell->text);

    owed += cell->align == ALIGN_RIGHT ? slack : 0;
    if (*cell->text) {
      g_string_append_printf(out, "%*s%s", owed, "", cell->text);
      owed = 0;
    }
    owed += GUTTER + (cell->align == ALIGN_LEFT ? slack : 0);
  }
}
