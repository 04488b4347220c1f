#include "common/table.h"

#include "common/escape.h"

#include <carom/text.h>

enum { GUTTER = 2 };

typedef struct {
  char *text; /* NULL ends a row */
  Align align;
} TableCell;

struct Table {
  GArray *cells;
  GArray *widths; /* an int for each column */
  guint column;
};

static void clear_cell(void *cell)
{
  g_free(((TableCell *)cell)->text);
}

Table *table_new(void)
{
  Table *table = g_new0(Table, 1);

  table->cells = g_array_new(FALSE, FALSE, sizeof(TableCell));
  table->widths = g_array_new(FALSE, TRUE, sizeof(int));
  g_array_set_clear_func(table->cells, clear_cell);
  return table;
}

void table_free(Table *table)
{
  g_array_unref(table->cells);
  g_array_unref(table->widths);
  g_free(table);
}

void table_add(Table *table, Align align, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  TableCell cell = {carom_printable(text), align};

  g_array_append_val(table->cells, cell);
  g_array_set_size(table->widths, MAX(table->widths->len, table->column + 1));

  int *width = &g_array_index(table->widths, int, table->column++);
  *width = MAX(*width, text_width(cell.text));
}

void table_end_row(Table *table)
{
  g_array_append_vals(table->cells, &(TableCell){0}, 1);
  table->column = 0;
}

int table_width(const Table *table)
{
  int width = 0;

  for (guint i = 0; i < table->widths->len; i++)
    width += g_array_index(table->widths, int, i) + (i ? GUTTER : 0);
  return width;
}

void table_append(const Table *table, GString *out)
{
  guint column = 0;
  int owed = 0; /* spaces, which are written only if text follows them */

  for (guint i = 0; i < table->cells->len; i++) {
    const TableCell *cell = &g_array_index(table->cells, TableCell, i);

    if (!cell->text) {
      g_string_append_c(out, '\n');
      column = 0;
      owed = 0;
      continue;
    }

    int slack = g_array_index(table->widths, int, column++) - text_width(cell->text);

    owed += cell->align == ALIGN_RIGHT ? slack : 0;
    if (*cell->text) {
      g_string_append_printf(out, "%*s%s", owed, "", cell->text);
      owed = 0;
    }
    owed += GUTTER + (cell->align == ALIGN_LEFT ? slack : 0);
  }
}
