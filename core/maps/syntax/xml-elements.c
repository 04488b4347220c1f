#include "maps/syntax/xml-elements.h"

#include <glib.h>

/* The first that matches counts. */
static const Element elements[] = {
    {"data", "tile", AS_CELL},
    {"chunk", "tile", AS_CELL},
    {"tile", "objectgroup", AS_MAP, "objectgroup"},
    {"template", "tileset", AS_MAP, "tileset"},
    {"template", "object", AS_MAP, "object"},
    {"objectgroup", "object", AS_ITEM, "objects"},
    {"properties", "property", AS_ITEM, "properties"},
    {"map", "tileset", AS_ITEM, "tilesets"},
    {"tileset", "tile", AS_ITEM, "tiles"},
    {"tileset", "tileoffset", AS_MAP, "tileoffset"},
    {"layer", "data", AS_MERGED, ""},
    {"data", "chunk", AS_ITEM, "chunks"},
    {"object", "ellipse", AS_MAP, "ellipse"},
    {"object", "capsule", AS_MAP, "capsule"},
    {"object", "point", AS_MAP, "point"},
    {"object", "polygon", AS_MAP, "polygon"},
    {"object", "polyline", AS_MAP, "polyline"},
    {"object", "text", AS_MAP, "text"},
    {NULL, "properties", AS_MERGED, ""},
    {NULL, "image", AS_MERGED, "image"},
    {NULL, "layer", AS_ITEM, "layers", "tilelayer"},
    {NULL, "objectgroup", AS_ITEM, "layers", "objectgroup"},
    {NULL, "imagelayer", AS_ITEM, "layers", "imagelayer"},
    {NULL, "group", AS_ITEM, "layers", "group"},
};

const Element *xml_find_element(const char *parent, const char *name)
{
  for (const Element *known = elements; known < elements + G_N_ELEMENTS(elements); known++)
    if (g_str_equal(known->name, name) && (!known->parent || g_str_equal(known->parent, parent)))
      return known;
  return NULL;
}
