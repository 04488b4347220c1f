# Debian's Chipmunk has no pkg-config file.
chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)

if chipmunk.found()
  executable(
    'bench',
    [
      'bench.c',
      'cliffs.c',
      'headline.c',
      'horde.c',
      'measure.c',
      'parts.c',
      'peer.c',
      'plot.c',
      'rigid.c',
      'still.c',
      'walkers.c',
      'workload.c',
    ],
    c_args: '-DCAROM_PROGRAM="@0@"'.format(carom.full_path()),
    dependencies: [cliffs_dep, chipmunk, dependency('cairo'), yaml, libm],
  )
endif
