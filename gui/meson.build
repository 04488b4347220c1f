gtk = dependency('gtk4', version: '>= 4.6', required: get_option('viewer'))
if not gtk.found()
  subdir_done()
endif

gui_args = [
  # GTK fixes the signatures of callbacks, and most use few of their parameters.
  '-Wno-unused-parameter',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_6',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_6',
  '-DCAROM_PREFIX="@0@"'.format(get_option('prefix')),
  '-DCAROM_BINDIR="@0@"'.format(get_option('bindir')),
  '-DCAROM_EXAMPLESDIR="@0@"'.format(pkgdatadir / 'examples'),
]

# The player does not see GTK, so that it can be tested with no display.
player_deps = [carom_dep, carom_draw_dep, gio, libm]
player_dep = declare_dependency(
  link_with: static_library(
    'player',
    'player/activity.c',
    'player/entry.c',
    'player/examples.c',
    'player/history.c',
    'player/keyframes.c',
    'player/moment.c',
    'player/player.c',
    'player/question.c',
    'player/recording.c',
    'player/run.c',
    'player/source.c',
    'player/tape.c',
    'player/watcher.c',
    'player/words.c',
    'player/worker.c',
    c_args: gui_args,
    dependencies: player_deps,
  ),
  compile_args: gui_args,
  include_directories: '.',
  dependencies: player_deps,
)

window_dep = declare_dependency(
  link_whole: static_library(
    'window',
    'app.c',
    'widgets/banner.c',
    'widgets/canvas.c',
    'widgets/event-list.c',
    'widgets/event-model.c',
    'widgets/events-panel.c',
    'widgets/keys.c',
    'widgets/matrix-grid.c',
    'widgets/matrix-panel.c',
    'widgets/object-panel.c',
    'widgets/panel.c',
    'widgets/param-row.c',
    'widgets/rows.c',
    'widgets/rules-panel.c',
    'widgets/transport.c',
    'widgets/welcome.c',
    'widgets/why-panel.c',
    'window-actions.c',
    'window-files.c',
    'window.c',
    import('gnome').compile_resources(
      'resources',
      'ui/resources.xml',
      source_dir: ['ui', '../data/desktop'],
    ),
    dependencies: [gtk, player_dep],
  ),
  dependencies: [gtk, player_dep],
)

carom_view = executable(
  'carom-view',
  'main.c',
  dependencies: window_dep,
  install: true,
  install_rpath: get_variable('install_rpath', ''),
)

# The program in the build tree finds the examples by this.
examples_note = configure_file(
  input: 'carom-examples.path.in',
  output: 'carom-examples.path',
  configuration: {'EXAMPLES': meson.project_source_root() / 'data' / 'examples'},
)
