/* The subcommands. Each cli/NAME.c defines one, as `command_NAME`. */
#pragma once

#include "common/command.h"

extern const Subcommand command_run, command_test, command_check, command_watch, command_render,
    command_explain, command_matrix, command_diff, command_batch, command_plugins, command_schema,
    command_import, command_new_plugin;
