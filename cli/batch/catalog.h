/* The scenarios of a batch, one for each combination, and what they have between them. */
#pragma once

#include "batch/plan.h"
#include "common/setup.h"

#define BATCH_ID_LENGTH 12

/* Strings without repeats, in the order in which they came. */
typedef struct {
  GPtrArray *list; /* NULL-terminated */
  GHashTable *set;
} NameSet;

typedef struct {
  Setup *setup;
  const char *path;
  const BatchPlan *plan;

  char *title;
  char id[BATCH_ID_LENGTH + 1]; /* a digest of all that decides the rows, but for the plugins */
  char early_id[BATCH_ID_LENGTH + 1]; /* what version 1.0 would have made of the same */
  NameSet files, types, counters, measures;

  /* "NAME:DIGEST" for each compiled plugin that is not one of Carom's own, with spaces between. */
  GString *plugins;
  NameSet plugin_names;

  GPtrArray *digests; /* of each file */
  GPtrArray *kept;    /* the first few scenarios; NULL for one that does not load */
} Catalog;

/* Loads every combination once. False, once it has said why, if none loads. */
bool catalog_open(Catalog *catalog, Setup *setup, const char *path, const BatchPlan *plan);
void catalog_clear(Catalog *catalog);

/* A reference to a combination's scenario, as its files were at first. From any thread. */
CaromScenario *catalog_load(const Catalog *catalog, uint64_t combination, GError **error);

NameSet name_set_new(void);
void name_set_clear(NameSet *names);

/* Adds a copy, and returns true, unless the name is there already. */
bool name_set_add(NameSet *names, const char *name);

static inline guint name_set_count(const NameSet *names)
{
  return names->list->len - 1;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Catalog, catalog_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NameSet, name_set_clear)
