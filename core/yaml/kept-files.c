#include "yaml/kept-files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <pthread.h>

typedef struct {
  struct stat status;
  int fault; /* the errno of stat(), or 0 */
  bool has_entry;
  GBytes *bytes; /* or NULL */
} KeptFile;

struct KeptFiles {
  pthread_mutex_t lock;
  GHashTable *files; /* by path */
};

static void file_free(void *data)
{
  KeptFile *file = data;

  g_clear_pointer(&file->bytes, g_bytes_unref);
  g_free(file);
}

KeptFiles *kept_files_new(void)
{
  KeptFiles *kept = g_new(KeptFiles, 1);

  pthread_mutex_init(&kept->lock, NULL);
  kept->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
  return kept;
}

void kept_files_free(KeptFiles *kept)
{
  g_hash_table_unref(kept->files);
  pthread_mutex_destroy(&kept->lock);
  g_free(kept);
}

static bool has_entry(const char *path)
{
  GStatBuf status;

  return g_lstat(path, &status) == 0;
}

/* Under the lock. */
static KeptFile *file_at(KeptFiles *kept, const char *path)
{
  KeptFile *file = g_hash_table_lookup(kept->files, path);

  if (!file) {
    file = g_new0(KeptFile, 1);
    file->fault = stat(path, &file->status) == 0 ? 0 : errno;
    file->has_entry = !file->fault || has_entry(path);
    g_hash_table_insert(kept->files, g_strdup(path), file);
  }
  return file;
}

int kept_files_stat(KeptFiles *kept, const char *path, struct stat *status)
{
  if (!kept)
    return stat(path, status);

  pthread_mutex_lock(&kept->lock);
  const KeptFile *file = file_at(kept, path);
  pthread_mutex_unlock(&kept->lock);

  *status = file->status;
  errno = file->fault;
  return file->fault ? -1 : 0;
}

bool kept_files_has_entry(KeptFiles *kept, const char *path)
{
  if (!kept)
    return has_entry(path);

  pthread_mutex_lock(&kept->lock);
  const KeptFile *file = file_at(kept, path);
  pthread_mutex_unlock(&kept->lock);

  return file->has_entry;
}

int kept_files_read(KeptFiles *kept, Source *source, size_t most)
{
  if (!kept)
    return source_read(source, most);

  pthread_mutex_lock(&kept->lock);
  KeptFile *file = file_at(kept, source->name);
  int fault = file->fault || file->bytes ? file->fault : source_read(source, most);
  if (!fault && !file->bytes)
    file->bytes = g_bytes_new_take(g_steal_pointer(&source->buffer), source->length);
  pthread_mutex_unlock(&kept->lock);

  if (fault || g_bytes_get_size(file->bytes) > most)
    return fault ? fault : EFBIG;

  const char *text = g_bytes_get_data(file->bytes, &source->length);

  source->text = text ? text : "";
  source->on_disk = false; /* so that it is never read again */
  return 0;
}

GBytes *kept_files_find(KeptFiles *kept, const char *path)
{
  if (!kept)
    return NULL;

  pthread_mutex_lock(&kept->lock);
  const KeptFile *file = g_hash_table_lookup(kept->files, path);
  GBytes *bytes = file ? file->bytes : NULL;
  pthread_mutex_unlock(&kept->lock);

  return bytes;
}
