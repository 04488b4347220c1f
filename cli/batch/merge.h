/* Joining the shards of a batch. */
#pragma once

#include "batch/summary.h"
#include "common/command.h"
#include "common/output.h"

/* Writes the rows as one batch would have, and adds them to the summary. A file may hold several
 * shards, one after another, or else a whole batch, alone. If any shard is missing, repeated,
 * unfinished or of another batch, it says so and writes nothing. */
Status merge_shards(char **paths, Output *output, Summary *summary);
