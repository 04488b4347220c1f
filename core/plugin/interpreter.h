/* What libcarom and its Lua module know of each other. The two are built and installed together, so
 * this is no public interface, and the module links nothing of the library's. */
#pragma once

#include <carom/plugin.h>

/* Changes with any struct here, so that a module left by another release is refused. */
#define INTERPRETER_SYMBOL "carom_interpreter_1"

/* What a script needs while it loads, when there is no host to call. */
typedef struct {
  CaromVec (*direction)(double degrees);
  double (*heading)(CaromVec);
  double (*exp)(double);
  double (*log)(double);
  double (*pow)(double base, double exponent);
  const char *(*nearest_word)(const char *word, const char *const *candidates, size_t count);
  char *(*format_number)(char buffer[32], double number);
} InterpreterServices;

/* A loaded file. It never changes, and is the `user_data` of its descriptor's hooks. */
typedef struct Script Script;

typedef struct {
  /* Runs a file's text to learn what it declares. On failure it returns NULL, and sets `error` to a
   * message for g_free(). */
  Script *(*load)(const InterpreterServices *services, const char *name, const char *path,
                  const char *text, size_t length, char **error);

  /* It lasts as long as the script, and has yet to be checked. */
  const CaromPlugin *(*describe)(const Script *script);

  void (*free)(Script *script);
} Interpreter;
