/* What Tiled's objects and tiles have in common: a figure, a class and properties. */
#pragma once

#include "maps/level.h"
#include "maps/tree.h"

/* An object as written, and the one in its template, whose `node` is NULL if it has none. */
typedef struct {
  Value own, inherited;
} TiledObject;

/* The object that a key is taken from: the instance if it has the key, or else the template. */
static inline Value tiled_holder(TiledObject object, const char *key)
{
  return node_get(object.own.node, key) ? object.own : object.inherited;
}

/* Its width and height. */
Vec tiled_size(TiledObject object);

/* Its figure, in the frame of its layer or its tile. */
Figure tiled_figure(Trees *trees, TiledObject object);

/* An object's or a tile's own, or NULL. */
const char *tiled_class(Value thing);

/* Those of a `properties` key. A member of a class is named "PROPERTY.MEMBER". */
Properties tiled_properties(Trees *trees, Value properties);
