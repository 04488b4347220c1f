/* The places that a scenario names, but that are no object. */
#pragma once

#include "text/tree.h"

typedef enum {
  GUIDE_ROUTE, /* a rule's list of points */
  GUIDE_AREA,  /* two opposite corners of a scatter */
  GUIDE_POINT, /* where something is spawned */
} GuideKind;

typedef struct {
  GuideKind kind;
  GArray *points; /* of CaromVec */
  bool closed;    /* a route that loops */
  bool bare;      /* a route that is written as one point, and not as a list */
  CaromType type; /* whose colour it has, or 0 */
  char *label;
  char *path; /* of the setting that changes it; NULL if none can */
} Guide;

/* Each Guide of a scenario, for g_ptr_array_unref(). With no tree there are only routes, and none
 * has a path. */
GPtrArray *guides_find(const CaromScenario *scenario, const Tree *tree);

/* The `at` of an entry of `objects`, or its scatter's `area`. NULL for a scatter that fills the
 * world. `path` is the entry's. */
Guide *guide_of_entry(const Tree *entry, const char *path);

/* One point of a route that has a path. */
Guide *guide_of_waypoint(const Guide *route, guint index);

Guide *guide_copy(const Guide *guide);
void guide_free(Guide *guide);

/* Its points, as the value of its setting. */
char *guide_value(const Guide *guide);

/* How many legs a route has, and the middle of one. Other guides have none. */
guint guide_leg_count(const Guide *guide);
CaromVec guide_leg_middle(const Guide *guide, guint leg);

static inline CaromVec *guide_point(const Guide *guide, guint index)
{
  return &g_array_index(guide->points, CaromVec, index);
}

/* The path of a rule: by its name, unless that would not do in a setting. */
char *rule_path(const CaromRuleInfo *rule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Guide, guide_free)
