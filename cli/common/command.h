/* A subcommand of `carom`. */
#pragma once

typedef enum {
  STATUS_DONE = 0,
  STATUS_FAILED = 1,       /* an expectation failed, or two runs differ */
  STATUS_REFUSED = 2,      /* bad usage or input; nothing was run */
  STATUS_STOPPED = 3,      /* a limit, a plugin's failure or a failed write */
  STATUS_INTERRUPTED = 130 /* Ctrl-C; main() makes it 128 plus the signal that came */
} Status;

/* The help, the man page and the completion are all made from these and the command's flags. */
typedef struct {
  const char *name;
  const char *operands;    /* such as "FILE A [B]" */
  const char *summary;     /* a short line with no full stop */
  const char *description; /* paragraphs, parted by "\n\n" and not wrapped; may be NULL */
  const char *examples;    /* whole command lines, parted by "\n" */

  /* argv[0] is the command's name. Afterwards main() flushes standard output and reports a failed
   * write, so a command need check only if it wants to stop early. */
  Status (*main)(int argc, char **argv);
} Subcommand;
