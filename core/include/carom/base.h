/* What every part of the library shares: its handles, errors and version. */
#ifndef CAROM_BASE_H
#define CAROM_BASE_H

#include <carom/plugin.h>
#include <glib.h>

G_BEGIN_DECLS

typedef struct CaromRegistry CaromRegistry;
typedef struct CaromScenario CaromScenario;
typedef struct CaromShape CaromShape;
typedef struct CaromWorld CaromWorld;

/* A colour as 0xAARRGGBB. 0 means that none was given. */
typedef uint32_t CaromColor;

/* A place in a scenario file. Lines and columns count from 1, and are 0 where there are none. */
typedef struct {
  const char *file;
  uint32_t line, column;
} CaromPlace;

#define CAROM_ERROR (carom_error_quark())

typedef enum {
  CAROM_ERROR_INPUT,    /* a file or a setting was refused */
  CAROM_ERROR_ARGUMENT, /* a call was refused, and changed nothing */
  CAROM_ERROR_PLUGIN,   /* a plugin was rejected, failed, or broke its contract */
  CAROM_ERROR_LIMIT,    /* a run went past a limit */
  CAROM_ERROR_INTERNAL, /* a world failed its own checks: see carom_world_validate() */
} CaromError;

/* The domain of the library's errors. */
CAROM_EXPORT GQuark carom_error_quark(void);

/* The version of the library in use, such as "1.0.0". */
CAROM_EXPORT const char *carom_version(void);

G_END_DECLS

#endif
