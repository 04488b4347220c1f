#include "state/shapes.h"

void own_shapes_clear(OwnShapes *shapes)
{
  for (size_t i = 0; i < shapes->all.count; i++)
    carom_shape_unref(shapes->all.items[i]);
  array_clear(&shapes->all);
  array_clear(&shapes->free);
  shapes->bytes = 0;
}

void own_shapes_copy(OwnShapes *shapes, const OwnShapes *source)
{
  own_shapes_clear(shapes);
  array_assign(&shapes->all, &source->all);
  array_assign(&shapes->free, &source->free);
  shapes->bytes = source->bytes;
  for (size_t i = 0; i < shapes->all.count; i++)
    carom_shape_ref(shapes->all.items[i]);
}

size_t own_shapes_size(const OwnShapes *shapes)
{
  return shapes->all.count * sizeof(CaromShape *) + shapes->bytes;
}

uint32_t own_shapes_add(OwnShapes *shapes, CaromShape *shape)
{
  uint32_t place = shapes->free.count > 0 ? shapes->free.items[--shapes->free.count]
                                          : (uint32_t)array_push(&shapes->all, NULL);

  shapes->all.items[place] = shape;
  shapes->bytes += shape_size(shape);
  return OWN_SHAPE | place;
}

void own_shapes_replace(OwnShapes *shapes, uint32_t *number, uint32_t other)
{
  if (*number & OWN_SHAPE) {
    shapes->bytes -= shape_size(shapes->all.items[*number & ~OWN_SHAPE]);
    g_clear_pointer(&shapes->all.items[*number & ~OWN_SHAPE], carom_shape_unref);
    array_push(&shapes->free, *number & ~OWN_SHAPE);
  }
  *number = other;
}
