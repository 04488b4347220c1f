/* What --help prints. The man page and the completion are made by reading it. */
#pragma once

#include "common/command.h"

#include <glib.h>

/* Prints a command's usage, description, flags and examples. */
void help_print(const Subcommand *command, const GOptionEntry *entries);

/* Prints the list of commands, which ends with NULL. */
void help_print_commands(const Subcommand *const *commands);
