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

portable_platform = files('platform-portable.c')
if host_machine.system() == 'linux'
  platform = files('platform-linux.c')
else
  platform = portable_platform
  core_args += '-DCAROM_LIBDIR="@0@"'.format(get_option('prefix') / get_option('libdir'))
endif
