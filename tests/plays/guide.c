#include "guide.h"

typedef bool (*ItemReader)(Guide *guide, char **words);

static bool read_number(const char *word, double *number)
{
  char *end = NULL;

  *number = g_ascii_strtod(word, &end);
  return end != word && *end == '\0';
}

static bool read_keys(const Guide *guide, char **words, Keys *keys)
{
  const char *const *known = carom_scenario_info(guide->scenario)->keys;

  for (*keys = 0; *words; words++) {
    int bit = 0;

    while (known[bit] && !g_str_equal(known[bit], *words))
      bit++;
    if (!known[bit] || bit >= 32)
      return false;
    *keys |= (Keys)1 << bit;
  }
  return true;
}

static bool read_move(Guide *guide, char **words)
{
  Keys keys = 0;

  return read_keys(guide, words, &keys) && g_array_append_val(guide->moves, keys);
}

static bool read_stage(Guide *guide, char **words)
{
  Stage stage = {0};
  bool is_place = g_strv_length(words) == 2 && read_number(words[0], &stage.place.x) &&
                  read_number(words[1], &stage.place.y);

  return (is_place || (*words && read_keys(guide, words, &stage.keys))) &&
         g_array_append_val(guide->route, stage);
}

static bool read_value(Guide *guide, char **words)
{
  Value value = {0};

  if (g_strv_length(words) != 2 || !read_number(words[1], &value.worth))
    return false;
  value.name = g_strdup(words[0]);
  g_array_append_val(guide->values, value);
  return true;
}

/* Reads a list, which may be absent, of items between semicolons and words between spaces. */
static bool read_list(Guide *guide, GKeyFile *file, const char *game, const char *key,
                      ItemReader read, GError **error)
{
  g_autofree char *text = g_key_file_get_value(file, game, key, NULL);
  g_auto(GStrv) items = g_strsplit(text ? text : "", ";", -1);

  for (char **item = items; *item; item++) {
    g_auto(GStrv) words = g_strsplit(g_strstrip(*item), " ", -1);

    if (!read(guide, words)) {
      g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
                  "'%s' cannot be one of its '%s'; see docs/examples.md", *item, key);
      return false;
    }
  }
  return true;
}

Guide *guide_load(GKeyFile *file, const char *game, const char *folder, GError **error)
{
  g_autoptr(Guide) guide = g_new0(Guide, 1);
  g_autoptr(CaromRegistry) plugins = carom_registry_new();
  g_autofree char *path = g_strdup_printf("%s/%s.yaml", folder, game);

  guide->moves = g_array_new(FALSE, FALSE, sizeof(Keys));
  guide->route = g_array_new(FALSE, FALSE, sizeof(Stage));
  guide->values = g_array_new(FALSE, FALSE, sizeof(Value));
  guide->about = g_key_file_get_string(file, game, "about", NULL);
  guide->hero = g_key_file_get_string(file, game, "hero", NULL);
  guide->hold = g_key_file_get_integer(file, game, "hold", NULL);
  guide->width = g_key_file_get_integer(file, game, "width", NULL);
  if (!guide->about || !guide->hero || guide->hold < 1 || guide->width < 1) {
    g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
                "it needs a guide with 'about', 'hero', and a 'hold' and 'width' above 0");
    return NULL;
  }

  guide->scenario = carom_scenario_load(path, plugins, NULL, error);
  if (!guide->scenario || !read_list(guide, file, game, "moves", read_move, error) ||
      !read_list(guide, file, game, "route", read_stage, error) ||
      !read_list(guide, file, game, "values", read_value, error))
    return NULL;
  return g_steal_pointer(&guide);
}

void guide_free(Guide *guide)
{
  for (guint i = 0; i < guide->values->len; i++)
    g_free(g_array_index(guide->values, Value, i).name);
  g_array_unref(guide->values);
  g_array_unref(guide->route);
  g_array_unref(guide->moves);
  g_clear_pointer(&guide->scenario, carom_scenario_unref);
  g_free(guide->hero);
  g_free(guide->about);
  g_free(guide);
}
