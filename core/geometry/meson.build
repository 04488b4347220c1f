core_sources += files(
  'approach.c',
  'circles.c',
  'hull.c',
  'outline.c',
  'pieces.c',
  'shape.c',
  'sketch.c',
  'surface.c',
  'trig.c',
  'turning.c',
)
