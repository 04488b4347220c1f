#include "run/write-back.h"

#include <gio/gio.h>

#include "text/rewrite.h"
#include "text/text-file.h"

/* The command line's settings are not written, and one may have shifted what a trial meant. */
static bool means_the_same(const RunSource *source, const RunSource *written, const char *text,
                           GError **error)
{
  g_autoptr(Document) seen = source_document(source);
  g_auto(GStrv) settings = source_all_settings(written);
  g_autoptr(Tree) tree = scenario_tree(text, source->path, (const char *const *)settings, NULL);
  if (seen && tree && tree_equal(seen->tree, tree))
    return true;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                      "A --set on the command line changes the same part of the scenario, so the "
                      "file would not say what you see. Copy the changes as flags instead.");
  return false;
}

RunSource *write_back(const RunSource *source, const char *copy, GString *doubts, GError **error)
{
  if (!source->base) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                "Only a scenario of up to %d MiB can be written to. Copy the changes as flags "
                "instead.",
                MOST_DOCUMENT_MIB);
    return NULL;
  }

  g_autoptr(GString) ignored = g_string_new(NULL);
  g_autofree char *old = text_file_decode(source->base->bytes);
  g_autofree char *text = rewrite_scenario(old, source->path, (const char *const *)source->trials,
                                           doubts ? doubts : ignored, error);
  g_autoptr(RunSource) written = source_after_writing(source);
  if (!text || !means_the_same(source, written, text, error) || (doubts && doubts->len))
    return NULL;

  if (copy) {
    g_free(written->path);
    written->path = g_strdup(copy);
  }
  bool done =
      (copy ? text_file_write : text_file_replace)(written->path, source->base->bytes, text, error);
  return done ? g_steal_pointer(&written) : NULL;
}
