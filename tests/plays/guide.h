/* What the search is told of a game: one group of guides.ini. */
#pragma once

#include <carom/carom.h>

/* A set of the scenario's keys, with a bit for each in the order of CaromScenarioInfo.keys. */
typedef uint32_t Keys;

/* A stage of the route: a place to come to, or else keys to press once. */
typedef struct {
  CaromVec place;
  Keys keys;
} Stage;

/* What each unit of a counter, of a named object's health, or of a type's count is worth. */
typedef struct {
  char *name;
  double worth;
} Value;

typedef struct {
  CaromScenario *scenario;
  char *about;
  char *hero;      /* the name of the object that follows the route */
  int hold, width; /* the ticks that a move lasts, and the plays that are kept after each */
  GArray *moves;   /* of Keys */
  GArray *route;   /* of Stage */
  GArray *values;  /* of Value */
} Guide;

/* Reads a game's group, and loads its scenario from `folder`. */
Guide *guide_load(GKeyFile *file, const char *game, const char *folder, GError **error);
void guide_free(Guide *guide);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Guide, guide_free)
