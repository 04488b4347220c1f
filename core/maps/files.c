#include "maps/files.h"

#include "maps/level.h"
#include "maps/path.h"
#include "maps/syntax/parse.h"

#include <errno.h>
#include <sys/stat.h>

void map_files_init(MapFiles *files, YamlParser *yaml)
{
  *files = (MapFiles){
      .trees = {yaml, g_ptr_array_new_with_free_func(g_free)},
      .sources = g_ptr_array_new(),
      .roots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
      .levels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)level_free),
  };
}

void map_files_clear(MapFiles *files)
{
  g_ptr_array_unref(files->sources);
  g_hash_table_unref(files->roots);
  g_hash_table_unref(files->levels);
  g_ptr_array_unref(files->trees.buffers);
}

static Node *read_tree(MapFiles *files, Source *source, const char *noun, Spot blame)
{
  Report *report = files->trees.yaml->report;
  int fault = kept_files_read(files->trees.yaml->kept, source, MAX_MAP_BYTES - files->bytes);

  if (fault == EFBIG)
    report_error(report, blame, "with the %s '%s', the maps' files are past the limit of 256 MiB",
                 noun, source->name);
  else if (fault)
    report_error(report, blame, "cannot read the %s '%s': %s", noun, source->name,
                 g_strerror(fault));
  if (fault)
    return NULL;
  files->bytes += source->length;
  g_ptr_array_add(files->sources, source);

  Node *tree = syntax_parse(&files->trees, source, noun);

  source_put_away(source);
  return tree;
}

Value map_files_read(MapFiles *files, const char *path, const char *noun, Spot blame)
{
  Value tree = {files->trees.yaml->report, noun, NULL};
  Source *source = NULL;
  struct stat status;

  if (!blame.source)
    blame.source = source = parser_add(files->trees.yaml, source_new(path, NULL, 0));
  if (kept_files_stat(files->trees.yaml->kept, path, &status) != 0) {
    report_error(tree.report, blame, "cannot read the %s '%s': %s", noun, path, g_strerror(errno));
    return tree;
  }
  if (!S_ISREG(status.st_mode)) {
    report_error(tree.report, blame, "the %s '%s' is not a regular file", noun, path);
    return tree;
  }

  g_autofree char *identity =
      g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);

  if (!g_hash_table_lookup_extended(files->roots, identity, NULL, (void **)&tree.node)) {
    source = source ? source : parser_add(files->trees.yaml, source_new(path, NULL, 0));
    tree.node = read_tree(files, source, noun, blame);
    g_hash_table_insert(files->roots, g_steal_pointer(&identity), tree.node);
  }
  return tree;
}

Value map_files_follow(MapFiles *files, Value path, const char *noun)
{
  Value none = {path.report, noun, NULL};

  if (!path.node)
    return none;
  if (path.node->kind != NODE_SCALAR || path.node->count == 0) {
    value_refuse(path, "the path of a file");
    return none;
  }

  /* A setting has no file of its own, and goes by the scenario's. */
  const Source *from = path.node->spot.source;
  const Source *base = from->has_lines ? from : files->trees.yaml->sources.items[0];
  g_autofree char *found = path_find(base->name, path.node->text);

  if (found)
    return map_files_read(files, found, noun, path.node->spot);
  value_error(path,
              "the %s '%s' is on a drive of another computer; copy it beside this file, and name "
              "it by a relative path",
              noun, path.node->text);
  return none;
}

static bool has_extension(const char *path, const char *const *extensions)
{
  const char *dot = strrchr(path, '.');

  for (; dot && *extensions; extensions++)
    if (g_ascii_strcasecmp(dot + 1, *extensions) == 0)
      return true;
  return false;
}

static bool holds(const Source *source, const char *text)
{
  return memmem(source->text, source->length, text, strlen(text)) != NULL;
}

bool source_is_map(Source *source)
{
  if (!has_extension(source->name, WORDS("json", "xml")))
    return has_extension(source->name, WORDS("tmx", "tmj", "ldtk", "ldtkl"));
  if (!source->text && (!g_file_test(source->name, G_FILE_TEST_IS_REGULAR) ||
                        source_read(source, MAX_MAP_BYTES) != 0))
    return false;

  /* A scenario may have any of these words as a name, but it has `types` or `include` too. */
  return (holds(source, "<map ") || holds(source, "\"tilesets\"")) && !holds(source, "\"types\"") &&
         !holds(source, "\"include\"");
}
