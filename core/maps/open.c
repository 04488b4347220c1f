#include "maps/open.h"

#include "maps/ldtk.h"
#include "maps/tiled.h"

static void read_level(MapFiles *files, Value root, Value name, Level *level)
{
  const char *type = field_text(root, "type");

  if (value_get(root, "levels").node || value_get(root, "worlds").node ||
      value_get(root, "layerInstances").node)
    ldtk_read(files, root, name, level);
  else if (type && (g_str_equal(type, "tileset") || g_str_equal(type, "template")))
    value_error(root, "this is a %s, not a map; name a map that uses it", type);
  else if (type ? !g_str_equal(type, "map") : !value_get(root, "layers").node)
    value_error(root, "this is neither a map from Tiled nor a project from LDtk");
  else if (name.node)
    value_error(name, "'level' is for an LDtk project, and %s is a map from Tiled",
                level->source->name);
  else
    tiled_read(files, root, level);
}

const Level *level_open(MapFiles *files, Value root, Value name)
{
  if (!root.node)
    return NULL;

  g_autofree char *key =
      g_strdup_printf("%p %s", (void *)root.node, name.node ? name.node->text : "");
  size_t errors = root.report->errors;
  Level *level = NULL;

  if (g_hash_table_lookup_extended(files->levels, key, NULL, (void **)&level))
    return level;
  level = level_new(root.node->spot.source);
  read_level(files, root, name, level);
  if (root.report->errors > errors)
    g_clear_pointer(&level, level_free);
  g_hash_table_insert(files->levels, g_steal_pointer(&key), level);
  return level;
}
