#include "model/names.h"

/* What an empty table takes, and what each name adds besides its text. */
enum { TABLE_BYTES = 1024, ENTRY_BYTES = 80 };

struct Names {
  const Names *base;
  CaromName first; /* the number of texts[0] */
  GPtrArray *texts;
  GHashTable *numbers;
  GStringChunk *storage;
  size_t bytes;
};

Names *names_new(const Names *base)
{
  Names *names = g_new(Names, 1);

  *names = (Names){base, base ? names_end(base) : 1, g_ptr_array_new(),
                   g_hash_table_new(g_str_hash, g_str_equal), g_string_chunk_new(256)};
  return names;
}

void names_free(Names *names)
{
  g_ptr_array_unref(names->texts);
  g_hash_table_unref(names->numbers);
  g_string_chunk_free(names->storage);
  g_free(names);
}

static CaromName append(Names *names, const char *text)
{
  CaromName name = names_end(names);
  char *copy = g_string_chunk_insert_const(names->storage, text);

  names->bytes += strlen(text) + ENTRY_BYTES;
  g_ptr_array_add(names->texts, copy);
  g_hash_table_insert(names->numbers, copy, GUINT_TO_POINTER(name));
  return name;
}

CaromName names_intern(Names *names, const char *text)
{
  CaromName name = names_find(names, text);

  return name || !text ? name : append(names, text);
}

CaromName names_find(const Names *names, const char *text)
{
  CaromName name = names->base ? names_find(names->base, text) : 0;

  return name || !text ? name : GPOINTER_TO_UINT(g_hash_table_lookup(names->numbers, text));
}

const char *names_text(const Names *names, CaromName name)
{
  if (name < names->first)
    return names->base ? names_text(names->base, name) : NULL;
  return name < names_end(names) ? names->texts->pdata[name - names->first] : NULL;
}

CaromName names_end(const Names *names)
{
  return names->first + names->texts->len;
}

size_t names_size(const Names *names)
{
  return TABLE_BYTES + names->bytes;
}

void names_assign(Names *names, const Names *source)
{
  names->bytes = 0;
  g_ptr_array_set_size(names->texts, 0);
  g_hash_table_remove_all(names->numbers);
  for (guint i = 0; i < source->texts->len; i++)
    append(names, source->texts->pdata[i]);
}
