/* Saving and resuming. A save is read into a world of its own, and only one that is wholly sound
 * replaces the caller's state. */
#include <carom/save.h>

#include "api/snapshot.h"
#include "save/archive.h"
#include "save/envelope.h"
#include "state/validate.h"

#include <carom/text.h>
#include <errno.h>

/* When one of these fails, save the new field in one of the sections, and then count it here. Only
 * the handles are left out. */
#define COUNT(...) +1 /* NOLINT(bugprone-macro-parentheses) */
G_STATIC_ASSERT(0 STATE_FIELDS(COUNT, COUNT, COUNT) == 23);
G_STATIC_ASSERT(0 FULL_COLUMNS(COUNT) == 8);

static void archive_all(Archive *archive)
{
  static void (*const sections[])(Archive *) = {
      archive_names,       archive_progress,   archive_rules,        archive_types,
      archive_entries,     archive_bindings,   archive_objects,      archive_families,
      archive_waiting,     archive_encounters, archive_plugin_state, archive_endings,
      archive_expectations};

  for (size_t i = 0; i < G_N_ELEMENTS(sections) && archive_is_sound(archive); i++)
    sections[i](archive);
}

static void archive_clear(Archive *archive)
{
  for (size_t type = 0; type < archive->gained.count; type++)
    array_clear(&archive->gained.items[type]);
  array_clear(&archive->gained);
  array_clear(&archive->rules);
  array_clear(&archive->places);
  array_clear(&archive->ledger.lines);
  array_clear(&archive->ledger.departed);
  array_clear(&archive->stream.written);
  renumbering_clear(&archive->renumbering);
  g_clear_error(&archive->stream.error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Archive, archive_clear)

static bool is_between_ticks(const CaromWorld *world, const char *done, GError **error)
{
  if (world->busy)
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_ARGUMENT, "a world can only be %s between ticks",
                done);
  return !world->busy;
}

/* ---- Saving ---------------------------------------------------------------------------------- */

GBytes *carom_world_save(CaromWorld *world, GError **error)
{
  enum { USUAL_OBJECT_BYTES = 64 };
  g_auto(Archive) archive = {.world = world, .state = &world->state};
  Stream *stream = &archive.stream;

  if (!is_between_ticks(world, "saved", error))
    return NULL;
  if (!carom_world_start(world, error)) {
    g_prefix_error(error, "a run that was stopped cannot be saved: ");
    return NULL;
  }
  if (world->checks)
    checks_write_ledger(world->checks, &archive.ledger);
  array_reserve(&stream->written, (size_t)world->state.store.count * USUAL_OBJECT_BYTES);
  envelope_begin(stream);
  archive_all(&archive);
  envelope_seal(stream);
  if (stream->error) {
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT, "the world cannot be saved: %s",
                stream->error->message);
    return NULL;
  }
  return g_bytes_new_take(g_steal_pointer(&stream->written.items), stream->written.count);
}

gboolean carom_world_save_file(CaromWorld *world, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = carom_world_save(world, error);
  g_autoptr(GError) failure = NULL;
  const char *reason;

  if (!bytes)
    return FALSE;
  if (!path)
    reason = "the path is NULL";
  else if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    reason = "it is not a regular file";
  else if (!g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                     (gssize)g_bytes_get_size(bytes),
                                     G_FILE_SET_CONTENTS_CONSISTENT, 0666, &failure))
    reason = failure->message;
  else
    return TRUE;
  g_set_error(error, CAROM_ERROR, CAROM_ERROR_INPUT, "%s: cannot write the save: %s",
              path ? path : "", reason);
  return FALSE;
}

/* ---- Resuming -------------------------------------------------------------------------------- */

static void read_all(Archive *archive)
{
  CaromWorld *world = archive->world;
  Stream *stream = &archive->stream;

  world->busy = true;
  world->renumbering = &archive->renumbering;
  archive_all(archive);
  if (!archive_is_sound(archive) ||
      !stream_require(stream, stream->at == stream->end, "bytes to spare"))
    return;

  g_autofree char *fault = state_fault(archive->state, world->matrix);

  if (fault)
    stream_refuse(stream, "it is damaged: %s", fault);
  else
    archive_greet_subjects(archive);
}

gboolean carom_world_resume(CaromWorld *world, const void *bytes, size_t size, GError **error)
{
  if (!is_between_ticks(world, "resumed", error))
    return FALSE;

  g_auto(Archive) archive = {envelope_open(bytes, bytes ? size : 0)};
  g_autoptr(CaromWorld) resumed = archive.stream.error ? NULL : world_new_like(world);

  if (resumed) {
    archive.world = resumed;
    archive.state = &resumed->state;
    world->opener = resumed;
    read_all(&archive);
    world->opener = NULL;
  }

  /* Once the world has stopped the rest is read out of step, so that error comes first. */
  const GError *refusal = resumed && resumed->stopped ? resumed->error : archive.stream.error;

  if (refusal) {
    g_autofree char *reason = carom_printable(refusal->message);

    g_set_error(error, CAROM_ERROR, refusal->code, "cannot resume the save: %s", reason);
    return FALSE;
  }
  world_swap_states(world, resumed);
  if (world->checks)
    checks_read_ledger(world->checks, &archive.ledger);
  return TRUE;
}

gboolean carom_world_resume_file(CaromWorld *world, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = path ? envelope_read_file(path) : NULL;

  if (!bytes)
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_INPUT, "cannot read the save: %s",
                path ? g_strerror(errno) : "the path is NULL");
  else if (carom_world_resume(world, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
    return TRUE;
  if (path)
    g_prefix_error(error, "%s: ", path);
  return FALSE;
}
