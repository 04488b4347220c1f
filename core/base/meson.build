core_sources += files(
  'arena.c',
  'array.c',
  'base.c',
  'heap.c',
  'number.c',
  'sort.c',
  'text.c',
  'thread-pool.c',
)
