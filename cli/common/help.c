#include "common/help.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 80, FLAG_WIDTH = 24 };

/* Prints words from `column` on, indenting further lines by `indent`. */
static void print_wrapped(const char *text, int column, int indent)
{
  while (*text) {
    int length = (int)strcspn(text, " \n");
    if (column > indent && column + 1 + length > WIDTH)
      column = printf("\n%*s", indent, "") - 1;
    else if (column > indent)
      column += printf(" ");
    column += printf("%.*s", length, text);

    for (text += length; *text == ' ' || *text == '\n'; text++)
      if (*text == '\n')
        column = printf("\n%*s", indent, "") - 1;
  }
  putchar('\n');
}

static void print_flag(const GOptionEntry *entry)
{
  int column = printf("  ");
  if (entry->short_name)
    column += printf("-%c, ", entry->short_name);
  column += printf("--%s", entry->long_name);
  if (entry->arg_description)
    column += printf(" %s", entry->arg_description);

  if (column + 2 > FLAG_WIDTH) {
    putchar('\n');
    column = 0;
  }
  printf("%*s", FLAG_WIDTH - column, "");
  print_wrapped(entry->description, FLAG_WIDTH, FLAG_WIDTH);
}

static void print_examples(const char *examples)
{
  g_auto(GStrv) lines = g_strsplit(examples, "\n", -1);
  printf("\nExamples:\n");
  for (char **line = lines; *line; line++)
    if (**line)
      printf("  %s\n", *line);
}

void help_print(const Subcommand *command, const GOptionEntry *entries)
{
  gboolean has_operands = command->operands && *command->operands;
  printf("Usage: carom %s%s%s [OPTION]...\n\n%s.\n", command->name, has_operands ? " " : "",
         has_operands ? command->operands : "", command->summary);
  if (command->description) {
    putchar('\n');
    print_wrapped(command->description, 0, 0);
  }

  printf("\nOptions:\n");
  for (const GOptionEntry *entry = entries; entry->long_name; entry++)
    if (!(entry->flags & G_OPTION_FLAG_HIDDEN))
      print_flag(entry);
  print_examples(command->examples);
}

void help_print_commands(const Subcommand *const *commands)
{
  printf("Usage: carom COMMAND [ARGUMENT]...\n\n"
         "Carom decides what happens when 2D objects meet.\n\nCommands:\n");
  for (; *commands; commands++)
    printf("  %-12s%s\n", (*commands)->name, (*commands)->summary);

  printf("\nOptions:\n");
  print_flag(&(GOptionEntry){"version", .description = "Show the version"});
  print_flag(&(GOptionEntry){"help", 'h', .description = "Show this help, or a command's"});
  print_examples("carom run spacewar-duel.yaml\ncarom test scenarios/\ncarom run --help");
}
