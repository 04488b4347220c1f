#include "text/text-file.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* As YAML has it: by the byte-order mark, or else by the zeros around a first ASCII character. */
static const char *encoding_of(GBytes *bytes)
{
  gsize size;
  const guint8 *at = g_bytes_get_data(bytes, &size);
  if (size >= 4 && memcmp(at, "\xff\xfe\0\0", 4) == 0)
    return "UTF-32LE";
  if (size >= 4 && memcmp(at, "\0\0\xfe\xff", 4) == 0)
    return "UTF-32BE";
  if (size >= 2 && ((at[0] == 0xff && at[1] == 0xfe) || (at[0] && !at[1])))
    return "UTF-16LE";
  if (size >= 2 && ((at[0] == 0xfe && at[1] == 0xff) || (!at[0] && at[1])))
    return "UTF-16BE";
  return "UTF-8";
}

char *text_file_decode(GBytes *bytes)
{
  gsize size, length;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autofree char *text =
      g_convert(data ? data : "", (gssize)size, "UTF-8", encoding_of(bytes), NULL, &length, NULL);
  return text && strlen(text) == length ? g_steal_pointer(&text) : NULL;
}

static bool fail(GError **error, const char *path)
{
  int fault = errno;
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, G_IO_ERROR, g_io_error_from_errno(fault), "Cannot write %s: %s.", name,
              g_strerror(fault));
  return false;
}

static bool fill(int file, const char *data, size_t size, const GStatBuf *like)
{
  for (ssize_t written; size > 0; data += written, size -= (size_t)written)
    if ((written = write(file, data, size)) < 0)
      return false;

  /* Only the owner of a file can keep it theirs, and the others may still write it. */
  G_GNUC_UNUSED int owned = fchown(file, like->st_uid, like->st_gid);
  return fchmod(file, like->st_mode & 0777) == 0 && fsync(file) == 0;
}

static bool still_holds(const char *path, GBytes *was, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) now = g_file_load_bytes(file, NULL, NULL, error);
  if (now && !g_bytes_equal(now, was))
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                        "The file has changed since it last loaded. Your changes are kept: write "
                        "them once it loads again.");
  return now && g_bytes_equal(now, was);
}

bool text_file_replace(const char *path, GBytes *was, const char *text, GError **error)
{
  gsize size;
  g_autofree char *data = g_convert(text, -1, encoding_of(was), "UTF-8", NULL, &size, error);
  if (!data)
    return false;

  GStatBuf status;
  g_autofree char *real = realpath(path, NULL);
  if (!real || g_stat(real, &status) != 0 || g_access(real, W_OK) != 0)
    return fail(error, path);

  g_autofree char *folder = g_path_get_dirname(real);
  g_autofree char *spare = g_build_filename(folder, ".carom-XXXXXX", NULL);
  int file = g_mkstemp(spare);
  if (file < 0)
    return fail(error, path);
  bool done = fill(file, data, size, &status) || fail(error, path);
  close(file);

  /* The file is compared last, to leave an editor as little time as can be. */
  done = done && still_holds(real, was, error) && (g_rename(spare, real) == 0 || fail(error, path));
  if (!done)
    g_unlink(spare);
  return done;
}

bool text_file_write(const char *path, GBytes *like, const char *text, GError **error)
{
  gsize size;
  g_autofree char *data = g_convert(text, -1, encoding_of(like), "UTF-8", NULL, &size, error);
  return data && g_file_set_contents(path, data, (gssize)size, error);
}

bool is_same_file(const char *first, const char *second)
{
  GStatBuf a, b;
  return g_stat(first, &a) == 0 && g_stat(second, &b) == 0 && a.st_dev == b.st_dev &&
         a.st_ino == b.st_ino;
}
