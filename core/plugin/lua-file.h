/* Plugins in Lua, which a module of their own runs, so that the library need not link Lua. */
#pragma once

#include "plugin/interpreter.h"

#include <gmodule.h>

#define LUA_SUFFIX ".lua"

typedef struct {
  GModule *module;
  const Interpreter *interpreter;
  Script *script; /* the `user_data` of its hooks */
} LuaFile;

/* Loads the plugin `name`, with the module that is in Carom's own folder, and returns its checked
 * descriptor. The error is a clause about the file. Clear `file` even after that. */
CaromPlugin *lua_file_load(LuaFile *file, const char *name, const char *path,
                           const char *own_folder, GError **error);

void lua_file_clear(LuaFile *file);
