/* Saves: a world's whole state as bytes, which any later release opens, on any machine.
 *
 * A save holds no scenario. It is resumed under the one that it was made with, or under an edit of
 * that: numbers may have been tuned, and types and rules added. Objects keep their ids. Handles are
 * not saved, so store the ids beside the save, and set the handles again. */
#ifndef CAROM_SAVE_H
#define CAROM_SAVE_H

#include <carom/base.h>

G_BEGIN_DECLS

/* The world's state, and that of the CaromChecks that follow it, if any. It starts a world that has
 * not started. NULL from a hook or a listener, or once the run was stopped. */
CAROM_EXPORT GBytes *carom_world_save(CaromWorld *world, GError **error);

/* The same into a file, which is replaced whole or not at all. */
CAROM_EXPORT gboolean carom_world_save_file(CaromWorld *world, const char *path, GError **error);

/* Puts a world in a save's state, from which it goes on exactly as the original did. The world need
 * not have started. It keeps its own settings and listeners, and drops its unread events. FALSE,
 * with no change, if the save is damaged, needs a type that is gone, is from a newer Carom or
 * plugin, or is past one of the world's limits; or from a hook or a listener. */
CAROM_EXPORT gboolean carom_world_resume(CaromWorld *world, const void *bytes, size_t size,
                                         GError **error);

/* The same from a file. */
CAROM_EXPORT gboolean carom_world_resume_file(CaromWorld *world, const char *path, GError **error);

G_END_DECLS

#endif
