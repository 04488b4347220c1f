event_log_sources = files(
  '../../cli/diff/event-log.c',
  '../../cli/formats/fields.c',
  '../../cli/formats/lines.c',
)
fuzz_targets = {
  'reader': [],
  'settings': [],
  'formula': [],
  'event-log': event_log_sources,
  'run': [],
  'rows': [],
  'save': [],
}
map_targets = reads_maps ? ['tmx', 'tiled-json', 'ldtk'] : []
foreach name : map_targets
  fuzz_targets += {name: []}
endforeach

saved_scenario = meson.project_source_root() / 'tests/saves/version-1/everything.yaml'

# Only the script `fuzz` sets up a build with this flag.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')

foreach name, sources : fuzz_targets
  mutator = name == 'save' ? [] : 'mutate.c' # a save is no text
  target = executable(
    'fuzz-' + name,
    [name in map_targets ? 'map.c' : name + '.c', sources, fuzzing ? mutator : 'replay.c'],
    c_args: '-DSAVED_SCENARIO="@0@"'.format(saved_scenario),
    include_directories: include_directories('../../cli'),
    dependencies: [carom_dep, libm],
    link_args: fuzzing ? '-fsanitize=fuzzer' : [],
  )
  test(
    name,
    target,
    args: meson.current_source_dir() / 'cases' / name,
    env: test_vars,
    protocol: 'tap',
    suite: 'fuzz',
  )
endforeach
