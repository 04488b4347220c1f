/* Where each element of Tiled's XML goes, to give the tree the form of its JSON. */
#pragma once

typedef enum {
  AS_ITEM,   /* a map in its parent's list */
  AS_MAP,    /* a map under a key of its parent */
  AS_MERGED, /* what it holds goes to its parent */
  AS_CELL,   /* its `gid` joins its parent's `data` */
} ElementRole;

typedef struct {
  const char *parent; /* or NULL for any */
  const char *name;
  ElementRole role;
  const char *key;  /* for AS_MERGED, a prefix for its attributes */
  const char *type; /* that JSON would give it */
} Element;

/* NULL for one that is to be passed over, with all that it holds. */
const Element *xml_find_element(const char *parent, const char *name);
