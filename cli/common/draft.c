#include "common/draft.h"

#include "common/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define PREFIX ".carom-draft-"
#define TEMPLATE PREFIX "XXXXXX"

/* A younger file may have a writer that has yet to lock it. */
enum { ABANDONED_SECONDS = 60 };

struct Draft {
  int descriptor;
  char *folder, *path;
  bool is_hidden_file; /* `path` is its name, rather than that of its descriptor */
};

/* No signal may come between making a file and noting it as litter. */
static sigset_t block_signals(void)
{
  sigset_t all, before;

  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  return before;
}

static bool open_unnamed(Draft *draft)
{
#ifdef O_TMPFILE
  struct stat opened, found;
  int descriptor = open(draft->folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  g_autofree char *path = g_strdup_printf("/proc/%d/fd/%d", (int)getpid(), descriptor);

  if (descriptor < 0)
    return false;
  if (fstat(descriptor, &opened) == 0 && stat(path, &found) == 0 && opened.st_ino == found.st_ino &&
      opened.st_dev == found.st_dev) {
    draft->descriptor = descriptor;
    draft->path = g_steal_pointer(&path);
    return true;
  }
  close(descriptor);
#endif
  return false;
}

static void remove_if_abandoned(const char *path)
{
  int descriptor = open(path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  struct stat file;

  if (descriptor < 0)
    return;
  if (fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode) && file.st_uid == geteuid() &&
      time(NULL) - file.st_mtime > ABANDONED_SECONDS && flock(descriptor, LOCK_EX | LOCK_NB) == 0)
    unlink(path);
  close(descriptor);
}

static void sweep(const char *folder)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    if (g_str_has_prefix(name, PREFIX) && strlen(name) == strlen(TEMPLATE)) {
      g_autofree char *path = g_build_filename(folder, name, NULL);

      remove_if_abandoned(path);
    }
  }
}

static bool open_hidden(Draft *draft)
{
  sweep(draft->folder);
  draft->path = g_build_filename(draft->folder, TEMPLATE, NULL);

  sigset_t before = block_signals();

  draft->descriptor = g_mkstemp_full(draft->path, O_WRONLY | O_CLOEXEC, 0666);
  draft->is_hidden_file = draft->descriptor >= 0;
  if (draft->is_hidden_file) {
    signals_add_litter(draft->path);
    flock(draft->descriptor, LOCK_EX | LOCK_NB);
  }
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return draft->is_hidden_file;
}

Draft *draft_new(const char *folder)
{
  Draft *draft = g_new(Draft, 1);

  *draft = (Draft){-1, g_strdup(folder)};
  if (open_unnamed(draft) || open_hidden(draft))
    return draft;

  int failure = errno;

  draft_free(draft);
  errno = failure;
  return NULL;
}

int draft_descriptor(const Draft *draft)
{
  return draft->descriptor;
}

const char *draft_path(const Draft *draft)
{
  return draft->path;
}

static bool link_as(const Draft *draft, const char *path)
{
  return linkat(AT_FDCWD, draft->path, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

/* A link cannot replace a file, so for a moment the draft needs a name of its own. */
static bool replace(const Draft *draft, const char *path)
{
  g_autofree char *passing = NULL;
  sigset_t before = block_signals();
  bool linked;

  do {
    g_free(passing);
    passing = g_strdup_printf("%s/" PREFIX "%06x", draft->folder, g_random_int() >> 8);
    linked = link_as(draft, passing);
  } while (!linked && errno == EEXIST);

  int failure = linked && rename(passing, path) == 0 ? 0 : errno;

  if (linked && failure)
    unlink(passing);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  errno = failure;
  return !failure;
}

bool draft_publish(Draft *draft, const char *path)
{
  if (!draft->is_hidden_file)
    return link_as(draft, path) || (errno == EEXIST && replace(draft, path));
  if (rename(draft->path, path) != 0)
    return false;
  signals_remove_litter(draft->path);
  draft->is_hidden_file = false;
  return true;
}

void draft_free(Draft *draft)
{
  if (draft->is_hidden_file) {
    unlink(draft->path);
    signals_remove_litter(draft->path);
  }
  if (draft->descriptor >= 0)
    close(draft->descriptor);
  g_free(draft->folder);
  g_free(draft->path);
  g_free(draft);
}
