#include "formats/input.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_PIPED_SIZE ((size_t)1 << 30)

const char *input_name(const char *path)
{
  return g_str_equal(path, "-") ? "<stdin>" : path;
}

Lines input_lines(const char *path, GBytes *bytes)
{
  size_t size;
  const char *data = g_bytes_get_data(bytes, &size);

  return lines_of(input_name(path), data, size);
}

static GBytes *refuse(GError **error, const char *problem)
{
  g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, problem);
  return NULL;
}

static GBytes *read_stream(int descriptor, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  char block[1 << 16];

  for (ssize_t size; (size = read(descriptor, block, sizeof block)) != 0;) {
    if (size < 0)
      return refuse(error, g_strerror(errno));
    if (text->len + (size_t)size >= MAX_PIPED_SIZE)
      return refuse(error, "piped input is limited to 1 GiB; save it as a file, which is not");
    g_string_append_len(text, block, size);
  }
  return g_string_free_to_bytes(g_steal_pointer(&text));
}

static GBytes *read_descriptor(int descriptor, GError **error)
{
  struct stat status;

  if (descriptor < 0 || fstat(descriptor, &status) != 0)
    return refuse(error, g_strerror(errno));
  if (!S_ISREG(status.st_mode) || status.st_size == 0 || lseek(descriptor, 0, SEEK_CUR) != 0)
    return read_stream(descriptor, error);

  g_autoptr(GMappedFile) file = g_mapped_file_new_from_fd(descriptor, FALSE, error);
  return file ? g_mapped_file_get_bytes(file) : NULL;
}

/* PowerShell's > writes UTF-16. */
static GBytes *as_utf8(GBytes *bytes, GError **error)
{
  size_t size;
  const char *data = g_bytes_get_data(bytes, &size);

  if (size < 2 || (memcmp(data, "\xFF\xFE", 2) != 0 && memcmp(data, "\xFE\xFF", 2) != 0))
    return g_bytes_ref(bytes);

  char *text = g_convert(data, (gssize)size, "UTF-8", "UTF-16", NULL, &size, error);
  return text ? g_bytes_new_take(text, size) : NULL;
}

GBytes *input_read(const char *path, GError **error)
{
  int descriptor = g_str_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
  g_autoptr(GBytes) raw = read_descriptor(descriptor, error);
  GBytes *bytes = raw ? as_utf8(raw, error) : NULL;

  if (descriptor >= 0)
    close(descriptor);
  if (!bytes)
    g_prefix_error(error, "%s: cannot read it: ", input_name(path));
  return bytes;
}
