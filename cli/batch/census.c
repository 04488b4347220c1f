#include "batch/census.h"

struct Census {
  GHashTable *runs, *combinations; /* sets of rows' first cells, with and without the seed */
  GPtrArray *columns;              /* for the seed and each varied path, the set of its values */
};

static GHashTable *new_set(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

Census *census_new(void)
{
  Census census = {new_set(), new_set(),
                   g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref)};

  return g_memdup2(&census, sizeof census);
}

void census_free(Census *census)
{
  g_hash_table_unref(census->runs);
  g_hash_table_unref(census->combinations);
  g_ptr_array_unref(census->columns);
  g_free(census);
}

bool census_add(Census *census, const SheetReader *reader, GError **error)
{
  g_autoptr(GString) values = g_string_new(NULL);
  const char *seed = fields_at(&reader->row, 0)->text;

  for (size_t i = 0; i < reader->layout.tick; i++) {
    const char *text = fields_at(&reader->row, i)->text;

    if (i == census->columns->len)
      g_ptr_array_add(census->columns, new_set());
    if (*text)
      g_hash_table_add(census->columns->pdata[i], g_strdup(text));
    if (i > 0)
      g_string_append_printf(values, "\n%s", text);
  }
  g_hash_table_add(census->combinations, g_strdup(values->str));
  return g_hash_table_add(census->runs, g_strconcat(seed, values->str, NULL)) ||
         lines_refuse(&reader->lines, NULL, error,
                      "this row is repeated: an earlier one has the same seed and values");
}

double census_expected(const Census *census)
{
  /* Without --seeds each combination has one run, whose seed may be its own. */
  bool has_seeds = g_hash_table_size(census->runs) > g_hash_table_size(census->combinations);
  double expected = 1;

  for (guint i = has_seeds ? 0 : 1; i < census->columns->len; i++)
    expected *= g_hash_table_size(census->columns->pdata[i]);
  return expected;
}
