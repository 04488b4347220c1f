/* carom: finds the subcommand and runs it. */
#include "commands.h"
#include "common/help.h"
#include "common/report.h"
#include "common/signals.h"

#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

/* In the order in which the help lists them. */
static const Subcommand *const commands[] = {
    &command_run,     &command_test,   &command_check,      &command_watch, &command_render,
    &command_explain, &command_matrix, &command_diff,       &command_batch, &command_plugins,
    &command_schema,  &command_import, &command_new_plugin, NULL,
};

static Status refuse_command(const char *word)
{
  const char *names[G_N_ELEMENTS(commands)];
  size_t count = 0;
  for (; commands[count]; count++)
    names[count] = commands[count]->name;

  const char *nearest = carom_nearest_word(word, names, count);
  if (g_file_test(word, G_FILE_TEST_IS_REGULAR))
    report("'%s' is not a command; did you mean 'carom run %s'?", word, word);
  else if (g_str_equal(word, "view"))
    report("the viewer is a program of its own: run 'carom-view'");
  else if (nearest)
    report("'%s' is not a command; did you mean '%s'?", word, nearest);
  else
    report("'%s' is not a command", word);
  report_lines("Try 'carom --help'.");
  return STATUS_REFUSED;
}

static Status run_command(int argc, char **argv)
{
  for (const Subcommand *const *command = commands; *command; command++)
    if (g_str_equal((*command)->name, argv[0]))
      return (*command)->main(argc, argv);
  return refuse_command(argv[0]);
}

static gboolean asks_for_help(const char *word)
{
  return g_str_equal(word, "--help") || g_str_equal(word, "-h") || g_str_equal(word, "help");
}

static Status dispatch(int argc, char **argv)
{
  if (argc < 2) {
    report("a command is needed, as in 'carom run FILE'");
    report_lines("Try 'carom --help'.");
    return STATUS_REFUSED;
  }
  if (g_str_equal(argv[1], "--version")) {
    printf("carom %s\n", carom_version());
    return STATUS_DONE;
  }
  if (!asks_for_help(argv[1]))
    return run_command(argc - 1, argv + 1);
  if (argc > 2 && !asks_for_help(argv[2]))
    return run_command(2, (char *[]){argv[2], (char[]){"--help"}, NULL});

  help_print_commands(commands);
  return STATUS_DONE;
}

/* Were a standard descriptor closed, the first file opened would take its number and its output.
 * What stands in for it is open the wrong way, so that using it still fails. */
static void hold_standard_descriptors(void)
{
  for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
    if (fcntl(descriptor, F_GETFD) < 0)
      open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv)
{
  /* The character set alone: numbers are written with a point in every locale. */
  setlocale(LC_CTYPE, "");
  g_set_prgname("carom");
  hold_standard_descriptors();
  signals_install();

  Status status = report_flush(dispatch(argc, argv));
  if (status == STATUS_INTERRUPTED && signals_interrupted())
    return 128 + signals_interrupted();
  return (int)status;
}
