/* Asking a world what is where. Asking changes no result, and runs no hooks.
 *
 * `among` is a selector: a type, a tag, an object's name, or "any" or NULL for all. Queries reach
 * across wrapped edges, count touching, and include ghosts. The caller frees each GArray with
 * g_array_unref().
 *
 * A query is refused if its selector is unknown, or it is given NaN or a point past 1e12. It then
 * finds nothing, and carom_world_error() says why. */
#ifndef CAROM_QUERY_H
#define CAROM_QUERY_H

#include <carom/base.h>

G_BEGIN_DECLS

/* A contact that has begun and not ended. */
typedef struct {
  CaromId a, b; /* `a` is the lower */
  double within;
} CaromContact;

/* Whether `among` is a selector. If not, the error suggests what was meant. */
CAROM_EXPORT gboolean carom_world_check_selector(const CaromWorld *world, const char *among,
                                                 GError **error);

/* Forgets why the latest call was refused, so that carom_world_error() tells whether the next one
 * is. Why a run was stopped is not forgotten. */
CAROM_EXPORT void carom_world_clear_error(CaromWorld *world);

/* How many living objects match. */
CAROM_EXPORT uint64_t carom_world_count(const CaromWorld *world, const char *among);

/* A CaromFind for each object that matches, in id order. */
CAROM_EXPORT GArray *carom_world_all(CaromWorld *world, const char *among);

/* A CaromFind for each of an object's own living parts, in the order in which they were attached.
 */
CAROM_EXPORT GArray *carom_world_parts(const CaromWorld *world, CaromId id);

/* A CaromFind for each whose shape reaches into a circle, in id order. */
CAROM_EXPORT GArray *carom_world_in_circle(CaromWorld *world, const char *among, CaromVec centre,
                                           double radius);

/* A CaromFind for each whose shape reaches into the box between two corners, in id order. */
CAROM_EXPORT GArray *carom_world_in_box(CaromWorld *world, const char *among, CaromVec low,
                                        CaromVec high);

/* A CaromFind for each that a line segment meets, by distance along it, then id. */
CAROM_EXPORT GArray *carom_world_ray(CaromWorld *world, const char *among, CaromVec from,
                                     CaromVec to);

/* A CaromFind for the `most` nearest to a point, by distance, then id. `range` may be infinite. */
CAROM_EXPORT GArray *carom_world_nearest(CaromWorld *world, const char *among, CaromVec to,
                                         double range, size_t most);

/* The first that a line segment meets, other than `except`, which may be 0. Of several at one
 * distance it takes a face before a corner, and then the lowest id. `skip` is any of CAROM_SKIP_*.
 * The cost follows the length up to the hit, and not the size of the world. */
CAROM_EXPORT CaromCast carom_world_cast_ray(CaromWorld *world, const char *among, CaromId except,
                                            CaromVec from, CaromVec to, uint32_t skip);

/* The same for an object's shape, with its centre going along the segment. It never meets itself,
 * and an absent object meets nothing. */
CAROM_EXPORT CaromCast carom_world_cast_shape(CaromWorld *world, const char *among, CaromId id,
                                              CaromVec from, CaromVec to, uint32_t skip);

/* A CaromContact for each present contact. Between ticks they are by `a`, `b`, then `within`. */
CAROM_EXPORT GArray *carom_world_contacts(const CaromWorld *world);

/* How two objects stand now; from a listener, at the event's time. FALSE if either is absent. */
CAROM_EXPORT gboolean carom_world_measure(const CaromWorld *world, CaromId first, CaromId second,
                                          CaromTouch *touch);

/* Called after each tick in which both of a watched pair took part in the move. `closest` is how
 * they stood when their gap was least, along the paths that they really took. */
typedef void (*CaromApproachFunc)(const CaromWorld *world, const CaromTouch *closest, void *data);

/* Watches how near two objects come in each tick, whether or not a rule pairs them. One pair is
 * watched at a time; a NULL function watches none. The function may only read the world. */
CAROM_EXPORT void carom_world_watch_pair(CaromWorld *world, CaromId first, CaromId second,
                                         CaromApproachFunc func, void *data);

G_END_DECLS

#endif
