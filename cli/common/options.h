/* Parsing a subcommand's flags and operands. */
#pragma once

#include "common/command.h"
#include "common/setup.h"

#define ANY_NUMBER G_MAXUINT

typedef struct {
  /* The command's own flags, or NULL. Text arrives as the bytes that were typed, in any locale. An
   * `arg_description` of FILE or DIR completes as such, and one like "csv|json" as those words. */
  const GOptionEntry *entries;
  Setup *setup;         /* where the shared flags go, or NULL for none */
  RunFlagSet shared;    /* which of them the command takes */
  unsigned least, most; /* operands */
} Options;

/* Returns the operands, for g_strfreev(), or NULL once it has said what is wrong: the command then
 * returns STATUS_REFUSED. On --help it prints the help and exits. */
GStrv options_parse(const Subcommand *command, int argc, char **argv, const Options *options);

/* As flag_read_whole(), but FALSE once it has said what is wrong. */
gboolean options_whole(const char *flag, const char *text, uint64_t least, uint64_t most,
                       uint64_t *number);

/* The place of `word` among `choices`, which are written "a|b|c"; 0 for a NULL word. -1 once it has
 * said what is wrong. */
int options_choice(const char *flag, const char *word, const char *choices);

/* Says what is wrong with a command line and where the help is. Returns STATUS_REFUSED. */
Status options_refuse(const Subcommand *command, const char *format, ...) G_GNUC_PRINTF(2, 3);
