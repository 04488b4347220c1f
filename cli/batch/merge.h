/* Joining the shards of a batch. */
#pragma once

#include "batch/summary.h"
#include "common/command.h"
#include "common/output.h"

/* Writes the rows as one batch would have, and adds them to the summary. A file may hold several
 * shards, one after another, or else a whole batch, alone. If any shard or row is missing or
 * repeated, or is of another batch, or of other builds of the plugins unless that is allowed, it
 * says so and writes nothing. */
Status merge_shards(char **paths, bool allow_rebuilt, Output *output, Summary *summary);
