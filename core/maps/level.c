#include "maps/level.h"

#include <carom/text.h>

enum { MOST_LISTED = 200 };

Level *level_new(Source *source)
{
  Level *level = g_new(Level, 1);

  *level = (Level){.source = source,
                   .classes = g_ptr_array_new(),
                   .class_set = g_hash_table_new(g_str_hash, g_str_equal)};
  array_push(&level->layers, (LevelLayer){0});
  array_push(&level->items, (LevelItem){0});
  return level;
}

void level_free(Level *level)
{
  if (!level)
    return;
  for (size_t i = 0; i < level->blocks.count; i++)
    g_free(level->blocks.items[i].items);
  array_clear(&level->layers);
  array_clear(&level->items);
  array_clear(&level->blocks);
  array_clear(&level->objects);
  g_ptr_array_unref(level->classes);
  g_hash_table_unref(level->class_set);
  g_free(level);
}

const char *level_add_class(Level *level, const char *name)
{
  if (name && g_hash_table_add(level->class_set, (char *)name))
    g_ptr_array_add(level->classes, (char *)name);
  return name;
}

void level_refuse_name(Value name, const char *noun, const Source *file, const GPtrArray *names)
{
  const char *const *words = (const char *const *)names->pdata;
  g_autofree char *hint = report_suggestion(name.node->text, words, names->len);
  g_autoptr(GString) message = g_string_new(NULL);

  g_string_printf(message, "%s has no %s '%.200s'; it has %s", file->name, noun, name.node->text,
                  names->len > 0 ? "" : "none");
  for (guint i = 0; i < MIN(names->len, MOST_LISTED); i++)
    g_string_append_printf(message, "%s'%.200s'", i > 0 ? ", " : "", words[i]);
  if (names->len > MOST_LISTED)
    g_string_append_printf(message, " and %u more", names->len - MOST_LISTED);
  g_string_append(message, hint);

  /* Verbatim, since a long message would lose its middle. */
  g_autofree char *printable = carom_printable(message->str);

  report_verbatim(name.report, name.node->spot, printable);
}

Drawing level_draw_box(Trees *trees, Spot spot, Vec size)
{
  Figure box = {FIGURE_BOX, spot, .size = size};

  return (Drawing){trees_copy(trees, &box, sizeof box), 1, AFFINE_IDENTITY};
}

uint32_t level_add_layer(Level *level, LevelLayer layer)
{
  layer.name = layer.name ? layer.name : "";
  layer.first_block = (uint32_t)level->blocks.count;
  layer.first_object = (uint32_t)level->objects.count;
  return (uint32_t)array_push(&level->layers, layer);
}

uint32_t level_add_item(Level *level, const LevelItem *item)
{
  level_add_class(level, item->class_name);
  level_add_class(level, item->number);
  return (uint32_t)array_push(&level->items, *item);
}

static LevelLayer *latest_layer(Level *level)
{
  return &level->layers.items[level->layers.count - 1];
}

void level_add_block(Level *level, LevelBlock block)
{
  array_push(&level->blocks, block);
  latest_layer(level)->block_count++;
}

void level_add_object(Level *level, const LevelItem *item)
{
  array_push(&level->objects, level_add_item(level, item));
  latest_layer(level)->object_count++;
}
