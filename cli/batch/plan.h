/* Which runs a batch has. They are numbered from 0: by combination of the varied values, of which
 * the last changes fastest, and within each by seed. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint64_t first, last;
} SeedRange;

typedef struct {
  char *path;
  GPtrArray *values;
} Variation;

typedef struct {
  GArray *seeds;      /* SeedRange; if there is none, each combination has its scenario's seed */
  GArray *variations; /* Variation */
  uint64_t seed_count, combinations, runs;
  uint64_t shard, shards; /* K and N of --shard; 1 and 1 without it */
  bool sharded;
} BatchPlan;

/* Reads the three flags, each NULL if it was not given. False once it has said what is wrong. */
bool plan_read(BatchPlan *plan, const char *seeds, char **vary, const char *shard);
void plan_clear(BatchPlan *plan);

/* The seed of a run, in a plan that has seeds. */
uint64_t plan_seed(const BatchPlan *plan, uint64_t run);

const char *plan_path(const BatchPlan *plan, unsigned variation);
const char *plan_value(const BatchPlan *plan, uint64_t combination, unsigned variation);

/* A combination's "--vary PATH=VALUE" settings, for g_strfreev(). */
char **plan_settings(const BatchPlan *plan, uint64_t combination);

/* Shards take the runs in turn, so that each gets its share of slow combinations. */
static inline uint64_t shard_size(uint64_t runs, uint64_t shard, uint64_t shards)
{
  return runs / shards + (shard <= runs % shards);
}

/* The run of a row of this shard's output. */
static inline uint64_t plan_run_of_row(const BatchPlan *plan, uint64_t row)
{
  return row * plan->shards + plan->shard - 1;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BatchPlan, plan_clear)

/* The most runs, and the most shards, of one batch. */
#define MAX_RUNS UINT64_C(1000000000000)
#define MAX_SHARDS 1000000
