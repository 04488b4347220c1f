/* A table of text, laid out in columns for a terminal. */
#pragma once

#include <glib.h>

typedef struct Table Table;

typedef enum { ALIGN_LEFT, ALIGN_RIGHT } Align;

Table *table_new(void);
void table_free(Table *table);

/* Adds a cell to the present row. Its text is made printable. */
void table_add(Table *table, Align align, const char *format, ...) G_GNUC_PRINTF(3, 4);

void table_end_row(Table *table);

/* How many columns of a terminal the table takes. */
int table_width(const Table *table);

void table_append(const Table *table, GString *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)
