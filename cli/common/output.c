#include "common/output.h"

#include "common/draft.h"
#include "common/report.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

struct Output {
  char *name;   /* for messages */
  char *target; /* the path with its links followed; NULL if written directly */
  Draft *draft; /* likewise */
  gboolean spares_old;
  FILE *stream;
  int failure; /* the errno of the first write that failed */
};

static gboolean fail(const char *name, int code, GError **error)
{
  g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), "cannot write to %s: %s", name,
              g_strerror(code));
  return FALSE;
}

static gboolean is_same_file(const struct stat *a, const struct stat *b)
{
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static gboolean is_open_as(const struct stat *file, int descriptor)
{
  struct stat other;
  return fstat(descriptor, &other) == 0 && is_same_file(file, &other);
}

gboolean output_check_path(const char *path, const char *const *inputs, GError **error)
{
  struct stat file, input;
  int found = g_str_equal(path, "-") ? fstat(STDOUT_FILENO, &file) : stat(path, &file);
  if (found != 0 || !S_ISREG(file.st_mode))
    return TRUE;

  const char *clash = is_open_as(&file, STDIN_FILENO) ? "standard input" : NULL;
  for (; inputs && *inputs && !clash; inputs++)
    if (stat(*inputs, &input) == 0 && is_same_file(&file, &input))
      clash = *inputs;
  if (clash)
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                "will not write to %s: it is also an input (%s); choose another path", path, clash);
  return !clash;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path)
{
  char *followed = g_strdup(path);
  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *link = g_file_read_link(followed, NULL);
    if (!link)
      break;
    g_autofree char *folder = g_path_get_dirname(followed);
    g_free(followed);
    followed = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
  }
  return followed;
}

static gboolean adopt(Output *output, int descriptor)
{
  output->stream = descriptor < 0 ? NULL : fdopen(descriptor, "w");
  return output->stream != NULL;
}

static gboolean open_beside(Output *output, const char *path, const struct stat *old)
{
  if (old && access(path, W_OK) != 0)
    return FALSE;

  output->target = follow_links(path);
  g_autofree char *folder = g_path_get_dirname(output->target);
  output->draft = draft_new(folder);
  if (!output->draft)
    return FALSE;
  if (old)
    fchmod(draft_descriptor(output->draft), old->st_mode & 0777);
  return adopt(output, fcntl(draft_descriptor(output->draft), F_DUPFD_CLOEXEC, 0));
}

/* On failure errno says why. */
static gboolean open_stream(Output *output, const char *path)
{
  struct stat file;
  if (g_str_equal(path, "-")) {
    output->stream = stdout;
    return TRUE;
  }
  if (stat(path, &file) != 0)
    return errno == ENOENT && *path && open_beside(output, path, NULL);
  if (is_open_as(&file, STDOUT_FILENO) && !g_str_equal(path, "/dev/null")) {
    output->stream = stdout;
    return TRUE;
  }
  if (is_open_as(&file, STDERR_FILENO))
    return adopt(output, fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0));
  if (!S_ISREG(file.st_mode) || g_str_has_prefix(path, "/dev/fd/"))
    return adopt(output, open(path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY));
  return open_beside(output, path, &file);
}

Output *output_open(const char *path, const char *const *inputs, GError **error)
{
  if (!output_check_path(path, inputs, error))
    return NULL;

  g_autoptr(Output) output = g_new0(Output, 1);
  output->name = g_strdup(g_str_equal(path, "-") ? "standard output" : path);
  if (!open_stream(output, path)) {
    fail(*path ? output->name : "an empty path", errno, error);
    return NULL;
  }
  return g_steal_pointer(&output);
}

static void note_failure(Output *output, gboolean failed)
{
  if (failed && !output->failure)
    output->failure = errno ? errno : EIO;
}

gboolean output_write(Output *output, const void *data, size_t size)
{
  if (!output->failure)
    note_failure(output, fwrite(data, 1, size, output->stream) != size);
  return !output->failure;
}

FILE *output_stream(Output *output)
{
  return output->stream;
}

const char *output_temporary_path(const Output *output)
{
  return output->draft ? draft_path(output->draft) : NULL;
}

gboolean output_is_standard(const Output *output)
{
  return output->stream == stdout;
}

gboolean output_is_same(const Output *output, const Output *other)
{
  if (!output->target || !other->target)
    return FALSE;
  g_autofree char *one = g_canonicalize_filename(output->target, NULL);
  g_autofree char *two = g_canonicalize_filename(other->target, NULL);
  return g_str_equal(one, two);
}

/* Only a file that replaces another is worth waiting for the disk: a power cut could otherwise
 * lose both. */
static void finish_stream(Output *output)
{
  note_failure(output, fflush(output->stream) != 0 || ferror(output->stream));
  if (output->stream == stdout)
    return;
  if (output->target && !output->failure && access(output->target, F_OK) == 0)
    note_failure(output, fsync(fileno(output->stream)) != 0 && errno != EINVAL);
  note_failure(output, fclose(g_steal_pointer(&output->stream)) != 0);
}

gboolean output_commit(Output *output, GError **error)
{
  struct stat old;
  gboolean aside =
      output->spares_old && output->target && stat(output->target, &old) == 0 && old.st_size > 0;

  if (aside) {
    g_free(output->target);
    output->target = g_strconcat(output->name, ".partial", NULL);
  }
  finish_stream(output);
  if (output->draft && !output->failure)
    note_failure(output, !draft_publish(output->draft, output->target));
  if (output->failure)
    return fail(output->name, output->failure, error);
  if (aside)
    report("%s is unchanged; what was written so far is in %s", output->name, output->target);
  return TRUE;
}

void output_spare_old(Output *output)
{
  output->spares_old = TRUE;
}

gboolean output_commit_partial(Output *output, GError **error)
{
  output_spare_old(output);
  return output_commit(output, error);
}

void output_free(Output *output)
{
  if (!output)
    return;
  if (output->stream && output->stream != stdout)
    fclose(output->stream);
  g_clear_pointer(&output->draft, draft_free);
  g_free(output->target);
  g_free(output->name);
  g_free(output);
}
