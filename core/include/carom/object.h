/* Reading and changing a world's objects. Strings last as long as the world. */
#ifndef CAROM_OBJECT_H
#define CAROM_OBJECT_H

#include <carom/base.h>

G_BEGIN_DECLS

#define CAROM_MAX_LOOKS 4

typedef struct {
  CaromId id, owner;
  CaromType type;
  CaromColor color;
  const char *name, *team; /* or NULL */
  const CaromShape *shape; /* already flipped, if it is mirrored; to keep one past a change to the
                              world, see carom_shape_ref() */
  CaromVec at, velocity;
  double angle, spin, scale;
  double health, max_health;
  int64_t age, lifetime;
  bool alive, ghost;
  const char *looks[CAROM_MAX_LOOKS]; /* its marks, such as "shielded"; the rest are NULL */
  void *handle;
  CaromId parent; /* of a part; or 0 */
  double orbit;
  uint64_t reserved[1];
} CaromObject;

/* ---- Reading ---------------------------------------------------------------------------------
 * These work at any time, from listeners too. A removed object reads as absent, but for the last
 * holder of a name, which keeps its last values. */

/* The object that holds a name, or last held it; 0 if none has yet. */
CAROM_EXPORT CaromId carom_world_find(const CaromWorld *world, const char *name);

/* Whether an object has been added and has not died. */
CAROM_EXPORT gboolean carom_world_is_alive(const CaromWorld *world, CaromId id);

/* Fills `object`. FALSE, with zeros, if there is no such object. */
CAROM_EXPORT gboolean carom_world_object(const CaromWorld *world, CaromId id, CaromObject *object);

/* One of an object's numbers, or 0. */
CAROM_EXPORT double carom_world_get(const CaromWorld *world, CaromId id, CaromField field);

/* An object's prop, or `absent`. */
CAROM_EXPORT double carom_world_prop(const CaromWorld *world, CaromId id, const char *prop,
                                     double absent);

/* The name of one of an object's props, from 0, or NULL past the last. */
CAROM_EXPORT const char *carom_world_prop_name(const CaromWorld *world, CaromId id, size_t index);

/* The embedder's own pointer for an object, or NULL. */
CAROM_EXPORT void *carom_world_handle(const CaromWorld *world, CaromId id);

/* Whether the handle of a dead object is being kept for one that is to take its place, as `respawn`
 * does. If so, do not free what it points to at the `death` event. */
CAROM_EXPORT gboolean carom_world_keeps_handle(const CaromWorld *world, CaromId id);

/* Fills up to `room` items with the living objects whose ids are above `after`, in id order, and
 * returns how many. Start with 0, and go on from the last id read. */
CAROM_EXPORT size_t carom_world_read_objects(const CaromWorld *world, CaromId after,
                                             CaromObject *objects, size_t room);

/* The same for ids and centres alone. Either array may be NULL. */
CAROM_EXPORT size_t carom_world_read_positions(const CaromWorld *world, CaromId after, CaromId *ids,
                                               CaromVec *centres, size_t room);

/* ---- Changing --------------------------------------------------------------------------------
 * These are for between ticks, and each is followed by a commit, as a script's action is. Each
 * returns 0 or FALSE and changes nothing if its object is not alive, a number is NaN or out of
 * range, or a hook or listener is running; carom_world_error() then says why. */

/* Adds an object of a type. */
CAROM_EXPORT CaromId carom_world_spawn(CaromWorld *world, const char *type, double x, double y);

/* Sets one of an object's numbers. */
CAROM_EXPORT gboolean carom_world_set(CaromWorld *world, CaromId id, CaromField field,
                                      double value);

/* Sets an object's velocity. A part has none of its own. */
CAROM_EXPORT gboolean carom_world_set_velocity(CaromWorld *world, CaromId id, double x, double y);

/* Puts an object elsewhere at once. It meets nothing on the way. */
CAROM_EXPORT gboolean carom_world_set_position(CaromWorld *world, CaromId id, double x, double y);

/* Makes an object's next move the straight line to a point, swept like any other, in place of its
 * velocity. In a wrapped world it goes the shortest way. For objects that the game moves itself. */
CAROM_EXPORT gboolean carom_world_move_to(CaromWorld *world, CaromId id, double x, double y);

/* Gives an object a shape, as carom_set_shape() describes. The parts are copied. */
CAROM_EXPORT gboolean carom_world_set_shape(CaromWorld *world, CaromId id, const CaromPart *parts,
                                            uint32_t count);

/* Gives an object a prop, or changes it. */
CAROM_EXPORT gboolean carom_world_set_prop(CaromWorld *world, CaromId id, const char *prop,
                                           double value);

/* Names an object. From now on the name means this one. */
CAROM_EXPORT gboolean carom_world_set_name(CaromWorld *world, CaromId id, const char *name);

/* Puts an object in a team, or with NULL in none. */
CAROM_EXPORT gboolean carom_world_set_team(CaromWorld *world, CaromId id, const char *team);

/* Gives an object an owner, or with 0 none. */
CAROM_EXPORT gboolean carom_world_set_owner(CaromWorld *world, CaromId id, CaromId owner);

/* Makes an object a part of another, or with 0 sets it free, as carom_attach() describes. */
CAROM_EXPORT gboolean carom_world_attach(CaromWorld *world, CaromId id, CaromId parent);

/* Keeps a pointer of the embedder's with an object, and hands it back in its events.
 * Snapshots copy it, and nothing follows or frees it. No commit follows this call. */
CAROM_EXPORT gboolean carom_world_set_handle(CaromWorld *world, CaromId id, void *handle);

/* Deals a hit, through the target's guards. The source may be 0. */
CAROM_EXPORT CaromOutcome carom_world_hit(CaromWorld *world, CaromId source, CaromId target,
                                          double amount, const char *kind);

/* Heals by 0 or more, up to max-health. */
CAROM_EXPORT gboolean carom_world_heal(CaromWorld *world, CaromId id, double amount);

/* Kills an object, past every guard. A NULL cause is "killed". */
CAROM_EXPORT gboolean carom_world_kill(CaromWorld *world, CaromId id, const char *cause);

/* Changes an object's type, as carom_become() describes. */
CAROM_EXPORT gboolean carom_world_become(CaromWorld *world, CaromId id, const char *type);

/* Adds to a counter. */
CAROM_EXPORT gboolean carom_world_add(CaromWorld *world, const char *counter, double amount);

G_END_DECLS

#endif
