#include "widgets/keys.h"

#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

typedef struct {
  Player *player;
  GHashTable *down; /* from a key's code to the name that it was pressed as */
} Keys;

static const char *name_of(guint keyval)
{
  static const struct {
    guint keyval;
    const char *name;
  } named[] = {
      {GDK_KEY_Left, "left"},      {GDK_KEY_KP_Left, "left"},   {GDK_KEY_Right, "right"},
      {GDK_KEY_KP_Right, "right"}, {GDK_KEY_Up, "up"},          {GDK_KEY_KP_Up, "up"},
      {GDK_KEY_Down, "down"},      {GDK_KEY_KP_Down, "down"},   {GDK_KEY_space, "space"},
      {GDK_KEY_Return, "enter"},   {GDK_KEY_KP_Enter, "enter"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
    if (named[i].keyval == keyval)
      return named[i].name;

  gunichar character = gdk_keyval_to_unicode(keyval);
  if (character >= 0x80 || !g_ascii_isalnum(character))
    return NULL;
  return g_intern_string((char[]){g_ascii_tolower((char)character), '\0'});
}

/* In a layout with no Latin letters, or with Shift down, a key goes by another of its meanings. */
static const char *name_of_key(GdkDisplay *display, guint keyval, guint keycode)
{
  const char *name = name_of(keyval);
  if (name || (keyval < 0x80 && !g_ascii_isalnum(keyval)))
    return name;

  g_autofree guint *keyvals = NULL;
  int count = 0;
  gdk_display_map_keycode(display, keycode, NULL, &keyvals, &count);
  for (int i = 0; i < count && !name; i++)
    name = name_of(keyvals[i]);
  return name;
}

static gboolean on_pressed(GtkEventController *controller, guint keyval, guint keycode,
                           GdkModifierType modifiers, Keys *keys)
{
  if (g_hash_table_contains(keys->down, GUINT_TO_POINTER(keycode)))
    return GDK_EVENT_STOP; /* auto-repeat */

  const RunState *state = player_state(keys->player);
  GdkDisplay *display = gtk_widget_get_display(gtk_event_controller_get_widget(controller));
  const char *name = name_of_key(display, keyval, keycode);
  if (!state || !name || (modifiers & SHORTCUT_MODIFIERS) ||
      !g_strv_contains(carom_scenario_info(state->scenario)->keys, name))
    return GDK_EVENT_PROPAGATE;

  g_hash_table_insert(keys->down, GUINT_TO_POINTER(keycode), (void *)name);
  player_key(keys->player, name, true);
  return GDK_EVENT_STOP;
}

static void on_released(Keys *keys, guint keyval, guint keycode)
{
  const char *name = g_hash_table_lookup(keys->down, GUINT_TO_POINTER(keycode));
  if (g_hash_table_remove(keys->down, GUINT_TO_POINTER(keycode)))
    player_key(keys->player, name, false);
}

static gboolean release(void *keycode, void *name, void *player)
{
  player_key(player, name, false);
  return TRUE;
}

static void on_focus_left(Keys *keys)
{
  g_hash_table_foreach_remove(keys->down, release, keys->player);
}

static void keys_free(void *data)
{
  Keys *keys = data;
  g_hash_table_unref(keys->down);
  g_object_unref(keys->player);
  g_free(keys);
}

void keys_attach(GtkWidget *widget, Player *player)
{
  Keys *keys = g_new(Keys, 1);
  *keys = (Keys){g_object_ref(player), g_hash_table_new(NULL, NULL)};
  g_object_set_data_full(G_OBJECT(widget), "keys", keys, keys_free);

  GtkEventController *keyboard = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keyboard, GTK_PHASE_CAPTURE);
  g_signal_connect(keyboard, "key-pressed", G_CALLBACK(on_pressed), keys);
  g_signal_connect_swapped(keyboard, "key-released", G_CALLBACK(on_released), keys);
  gtk_widget_add_controller(widget, keyboard);

  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), keys);
  gtk_widget_add_controller(widget, focus);
}
