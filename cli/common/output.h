/* Output files that appear whole or not at all.
 *
 * A regular file is written as a draft, which then takes its place. "-" is standard output; a pipe,
 * a device or /dev/stdout is written directly. Open an output before the work that fills it, and
 * return STATUS_REFUSED if that fails; return STATUS_STOPPED if the commit does. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef struct Output Output;

/* Refuses a path that is the same file as one of `inputs`, which is NULL or NULL-terminated: pass
 * a scenario's `files`. It also refuses the file that standard input is redirected from. */
Output *output_open(const char *path, const char *const *inputs, GError **error);

/* Writes bytes. FALSE if this or any earlier write failed; output_commit() then says why. */
gboolean output_write(Output *output, const void *data, size_t size);

/* The stream, for fprintf() and the like. The output closes it. */
FILE *output_stream(Output *output);

/* The draft, for another program to fill. NULL if the output is written directly. */
const char *output_temporary_path(const Output *output);

/* Whether the output is standard output, under whatever name. */
gboolean output_is_standard(const Output *output);

/* Whether two outputs would replace the same file. */
gboolean output_is_same(const Output *output, const Output *other);

/* Puts the file in its place. If any write failed, it leaves what was there and says why. */
gboolean output_commit(Output *output, GError **error);

/* The same for a file that was cut short but is still of use. If it would replace a file that holds
 * something, it becomes PATH.partial instead, and says so on standard error. */
gboolean output_commit_partial(Output *output, GError **error);

/* Makes a later output_commit() do that. */
void output_spare_old(Output *output);

/* Frees an output, and discards what was not committed. NULL is harmless. */
void output_free(Output *output);

/* Fails if `path` is the same file as one of `inputs`, for a command that writes in another way. */
gboolean output_check_path(const char *path, const char *const *inputs, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Output, output_free)
