#include "run/document.h"

#include <glib/gstdio.h>
#include <string.h>

#include "run/refcount.h"
#include "text/text-file.h"

#define MOST_BYTES ((size_t)MOST_DOCUMENT_MIB << 20)

static Document *document_new(GBytes *bytes, const char *path, const char *const *settings)
{
  g_autofree char *text = text_file_decode(bytes);
  g_autofree char *whole = text ? carom_scenario_expand(text, -1, path, settings, NULL) : NULL;
  Tree *tree = whole && strlen(whole) <= MOST_BYTES ? tree_parse(whole) : NULL;
  if (!tree)
    return NULL;
  Document *document = refcount_alloc(sizeof(Document));
  *document = (Document){g_bytes_ref(bytes), tree};
  return document;
}

Document *document_read(const char *path, const char *const *settings)
{
  GStatBuf status;
  char *contents;
  gsize size;
  if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
      (size_t)status.st_size > MOST_BYTES || carom_is_map_file(path) ||
      !g_file_get_contents(path, &contents, &size, NULL))
    return NULL;
  g_autoptr(GBytes) bytes = g_bytes_new_take(contents, size);
  return document_new(bytes, path, settings);
}

Document *document_with(const Document *document, const char *path, const char *const *settings)
{
  return document_new(document->bytes, path, settings);
}

Document *document_ref(Document *document)
{
  return document ? refcount_acquire(document) : NULL;
}

static void document_clear(void *data)
{
  Document *document = data;
  g_bytes_unref(document->bytes);
  tree_free(document->tree);
}

void document_unref(Document *document)
{
  if (document)
    refcount_release(document, document_clear);
}
