/* What the core asks of the system beyond C, GLib and POSIX threads and files. A port is one file
 * that defines these functions: platform-linux.c is one, and platform-portable.c serves the rest.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- The processor --------------------------------------------------------------------------- */

/* The cores that this process may run on. */
unsigned platform_usable_cores(void);

/* The floating-point exceptions that raise a signal, or 0 if there is no way to tell. */
int platform_float_traps(void);

/* ---- Memory ---------------------------------------------------------------------------------- */

/* The most bytes that this process can hope to have, or UINT64_MAX if there is no way to tell. */
uint64_t platform_usable_memory(void);

/* Whether the system would give so many more bytes now. */
bool platform_can_allocate(size_t bytes);

/* Hints that a block from malloc() will be read all over. */
void platform_expect_random_access(void *block, size_t bytes);

/* ---- Libraries ------------------------------------------------------------------------------- */

/* As Meson names a shared module. */
#if defined(_WIN32) || defined(__CYGWIN__)
#define PLATFORM_MODULE_SUFFIX ".dll"
#elif defined(__APPLE__)
#define PLATFORM_MODULE_SUFFIX ".dylib"
#else
#define PLATFORM_MODULE_SUFFIX ".so"
#endif

typedef enum {
  MODULE_PLAUSIBLE, /* the system's loader can be left to judge it */
  MODULE_NO_LIBRARY,
  MODULE_CUT_SHORT,
} ModuleCheck;

/* Looks over a file's bytes for what the system's loader would crash on, or explain badly. */
ModuleCheck platform_check_module(const char *bytes, size_t length);

/* The absolute path of the folder that libcarom is in, for g_free(); or NULL. */
char *platform_library_folder(void);

/* A file's absolute path with links resolved, for g_free(); or NULL if there is no such file. */
char *platform_real_path(const char *path);
