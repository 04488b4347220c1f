#include "yaml/directory.h"

/* A map's key or a list's entry, and where it was. Removals may have moved it forward since. */
typedef struct {
  const Node *node;
  size_t place;
  char name[];
} Listing;

struct Directory {
  Node *parent;
  size_t width; /* the nodes in each place */
  size_t room;  /* the places that the parent has memory for */
  uint64_t *steps;

  GHashTable *listings; /* by name; NULL until it is needed */
  size_t longest;
  bool has_repeats; /* of which only the first is listed */
};

Directory *directory_new(Node *parent, uint64_t *steps)
{
  Directory *directory = g_new(Directory, 1);

  *directory = (Directory){parent, parent->kind == NODE_MAP ? 2 : 1, parent->count, steps};
  return directory;
}

void directory_free(Directory *directory)
{
  g_clear_pointer(&directory->listings, g_hash_table_unref);
  g_free(directory);
}

const char *entry_name(const Node *entry)
{
  const Node *name = node_get(entry, "name");

  return name && name->kind == NODE_SCALAR ? name->text : NULL;
}

static Node **nodes_at(const Directory *directory, size_t place)
{
  return directory->parent->items + place * directory->width;
}

static void list(Directory *directory, size_t place, const char *name)
{
  if (!name || !directory->listings)
    return;

  const size_t length = strlen(name);
  const Listing *earlier = g_hash_table_lookup(directory->listings, name);

  directory->has_repeats |= earlier != NULL;
  if (earlier)
    return;

  Listing *listing = g_malloc(sizeof *listing + length + 1);

  *listing = (Listing){*nodes_at(directory, place), place};
  memcpy(listing->name, name, length + 1);
  g_hash_table_insert(directory->listings, listing->name, listing);
  directory->longest = MAX(directory->longest, length);
}

static void list_all(Directory *directory)
{
  NodePool scratch = {0};

  directory->listings = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  directory->has_repeats = false;
  for (size_t place = 0; place < directory->parent->count; place++) {
    Node *node = *nodes_at(directory, place);

    list(directory, place,
         directory->parent->kind == NODE_MAP ? node->text
                                             : entry_name(node_unpack(node, &scratch)));
    pool_reuse(&scratch);
  }
  pool_clear(&scratch);
  *directory->steps += directory->parent->count;
}

static size_t place_of(const Directory *directory, Listing *listing)
{
  listing->place = MIN(listing->place, directory->parent->count - 1);
  while (*nodes_at(directory, listing->place) != listing->node)
    listing->place--;
  ++*directory->steps;
  return listing->place;
}

size_t directory_find(Directory *directory, const char *path, size_t *place)
{
  if (!directory->listings)
    list_all(directory);

  g_autofree char *name = g_strndup(path, directory->longest);

  for (size_t length = strlen(name); length > 0; name[--length] = '\0') {
    Listing *listing = path[length] == '.' || path[length] == '\0'
                           ? g_hash_table_lookup(directory->listings, name)
                           : NULL;

    if (listing) {
      *place = place_of(directory, listing);
      return length;
    }
  }
  return 0;
}

static void unlist(Directory *directory, const char *name)
{
  if (name && directory->listings)
    g_hash_table_remove(directory->listings, name);
}

/* Which of two with one name is the first may have changed. */
static void finish_edit(Directory *directory)
{
  if (directory->has_repeats)
    g_clear_pointer(&directory->listings, g_hash_table_unref);
}

static void add_place(Directory *directory, NodePool *pool)
{
  Node *parent = directory->parent;

  if (parent->count == directory->room) {
    directory->room += directory->room / 2 + 1;

    Node **items = pool_alloc(pool, directory->room * directory->width * sizeof(Node *));

    for (size_t i = 0; i < node_child_count(parent); i++)
      items[i] = parent->items[i];
    parent->items = items;
    *directory->steps += parent->count;
  }
  parent->count++;
}

static void replace(Directory *directory, size_t place, Node *key, Node *child)
{
  nodes_at(directory, place)[0] = key;
  nodes_at(directory, place)[directory->width - 1] = child;
}

void directory_put(Directory *directory, NodePool *pool, size_t place, const char *old_name,
                   Node *key, Node *child)
{
  const char *name = key ? key->text : entry_name(child);

  if (place == directory->parent->count) {
    add_place(directory, pool);
    replace(directory, place, key, child);
    list(directory, place, name);
  } else if (g_strcmp0(name, old_name) != 0) {
    replace(directory, place, key, child);
    unlist(directory, old_name);
    list(directory, place, name);
    finish_edit(directory);
  } else {
    Listing *listing =
        name && directory->listings ? g_hash_table_lookup(directory->listings, name) : NULL;
    const bool is_listed = listing && place_of(directory, listing) == place;

    replace(directory, place, key, child);
    if (is_listed)
      listing->node = *nodes_at(directory, place);
  }
}

void directory_remove(Directory *directory, size_t place, const char *name)
{
  directory->parent->count--;
  memmove(nodes_at(directory, place), nodes_at(directory, place + 1),
          (directory->parent->count - place) * directory->width * sizeof(Node *));
  unlist(directory, name);
  finish_edit(directory);
}
