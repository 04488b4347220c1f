/* Makes the recorded plays of the example games. See docs/examples.md. */
#include "search.h"

#include <stdio.h>

static void write_expectations(GString *text, const Guide *guide, const CaromWorld *world)
{
  const CaromScenarioInfo *info = carom_scenario_info(guide->scenario);

  g_string_append_printf(text, "expect:\n  - {tick: %" G_GINT64_FORMAT ", outcome: won}\n",
                         carom_world_tick(world));
  for (const char *const *counter = info->counters; *counter; counter++)
    g_string_append_printf(text, "  - {counter: %s, is: %.15g}\n", *counter,
                           carom_world_counter(world, *counter));
  for (guint i = 0; i < guide->values->len; i++) {
    const char *name = g_array_index(guide->values, Value, i).name;
    CaromId id = carom_world_find(world, name);

    if (id)
      g_string_append_printf(text, "  - {object: %s, health: %.15g}\n", name,
                             carom_world_get(world, id, CAROM_HEALTH));
    else if (carom_scenario_find_type(guide->scenario, name))
      g_string_append_printf(text, "  - {count: %s, is: %" G_GUINT64_FORMAT "}\n", name,
                             carom_world_count(world, name));
  }
}

static void write_script(GString *text, const Guide *guide, const GArray *moves)
{
  const char *const *names = carom_scenario_info(guide->scenario)->keys;
  Keys before = 0;

  g_string_append(text, "\nscript:\n");
  for (guint i = 0; i < moves->len; i++) {
    Keys keys = g_array_index(moves, Keys, i);

    for (Keys bit = 0, changed = keys ^ before; changed; bit++, changed >>= 1)
      if (changed & 1)
        g_string_append_printf(text, "  - {tick: %u, %s: %s}\n", i * (guint)guide->hold + 1,
                               keys >> bit & 1 ? "press" : "release", names[bit]);
    before = keys;
  }
}

static bool make_play(GKeyFile *guides, const char *game, const char *folder, GError **error)
{
  g_autoptr(Guide) guide = guide_load(guides, game, folder, error);
  g_autoptr(CaromWorld) world = guide ? carom_world_new(guide->scenario) : NULL;
  g_autoptr(GArray) moves = world ? search_play(guide, world, error) : NULL;

  if (!moves)
    return false;

  g_autofree char *path = g_strdup_printf("%s/plays/%s-play.yaml", folder, game);
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, "# A recorded play of %s.yaml: %s.\n# `./dev plays %s` makes it.\n", game,
                  guide->about, game);
  g_string_append_printf(text, "include: [../%s.yaml]\n\n", game);
  write_expectations(text, guide, world);
  write_script(text, guide, moves);
  if (!g_file_set_contents(path, text->str, -1, error))
    return false;
  printf("%s: won at tick %" G_GINT64_FORMAT "\n", game, carom_world_tick(world));
  return true;
}

int main(int argc, char **argv)
{
  g_autoptr(GKeyFile) guides = g_key_file_new();
  g_autoptr(GError) error = NULL;
  int status = 0;

  if (argc < 3) {
    fputs("Usage: make-plays GUIDES FOLDER [GAME]...\n", stderr);
    return 2;
  }
  if (!g_key_file_load_from_file(guides, argv[1], G_KEY_FILE_NONE, &error)) {
    fprintf(stderr, "%s: %s\n", argv[1], error->message);
    return 2;
  }

  g_auto(GStrv) games = argc > 3 ? g_strdupv(argv + 3) : g_key_file_get_groups(guides, NULL);

  for (char **game = games; *game; game++)
    if (!make_play(guides, *game, argv[2], &error)) {
      fprintf(stderr, "%s: %s\n", *game, error->message);
      g_clear_error(&error);
      status = 1;
    }
  return status;
}
