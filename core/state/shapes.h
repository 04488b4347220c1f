/* The shapes that a run has made, each for one object. They never change, so copies share them. */
#pragma once

#include "geometry/shape.h"

/* Set in the number of a shape that is one of these, and not the model's. */
#define OWN_SHAPE (UINT32_C(1) << 31)

/* All zeros is empty. */
typedef struct {
  ARRAY(CaromShape *) all; /* NULL where one was dropped */
  ARRAY(uint32_t) free;
  size_t bytes; /* of the shapes themselves */
} OwnShapes;

void own_shapes_clear(OwnShapes *shapes);
void own_shapes_copy(OwnShapes *shapes, const OwnShapes *source);
size_t own_shapes_size(const OwnShapes *shapes);

/* Takes a shape, and returns its number. */
uint32_t own_shapes_add(OwnShapes *shapes, CaromShape *shape);

/* Puts another number in place of one, and drops the shape that it stood for, if that is here. */
void own_shapes_replace(OwnShapes *shapes, uint32_t *number, uint32_t other);
