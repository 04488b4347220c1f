/* A Lua file, as all the worlds that use it share it. */
#pragma once

#include "plugin/interpreter.h"
#include "source.h"

#include <locale.h>

/* Room for any parameter's value. A rule's parameters are an array of these, and then notes. */
typedef union {
  CaromAmount amount;
  CaromList list;
  CaromMap map;
} ParamSlot;

enum { MAX_PARAMS = 256 };

/* What `configure` finds out, for the worlds' interpreters. */
typedef struct {
  bool absent[MAX_PARAMS]; /* it is not given, and has no default */
  uint8_t draft[1024];     /* what the script changed in `with`, packed */
} ParamNotes;

/* The bytes for a contact's state, or a pair's. */
enum { SMALL_STATE_SIZE = 256 };

/* What is known of the function of one hook. */
typedef struct {
  int first_line, last_line;
  int arity; /* arguments past these need not be made */
} HookFunction;

struct Script {
  const InterpreterServices *services;
  CaromPlugin descriptor;
  Source source;
  HookFunction functions[32]; /* by CaromHookKind */
  GStringChunk *texts;        /* all that the descriptor and the rest point to */
  const char *path;           /* as it was found */
  const char *base;           /* without its folder: all that the script itself can learn */
  GArray *params;             /* of CaromParam */
  GPtrArray *param_keys;      /* their names as the script writes them */
  locale_t locale;            /* "C", since Lua compares strings and writes numbers by the locale */
};
