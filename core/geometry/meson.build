core_sources += files(
  'approach.c',
  'circles.c',
  'hull.c',
  'outline.c',
  'shape.c',
  'trig.c',
)
