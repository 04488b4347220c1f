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
player_deps = [carom_dep, carom_draw_dep, chart_dep, gio, libm, run_flags_dep, threads, yaml]
player_dep = declare_dependency(
  link_with: static_library(
    'player',
    'edit/cell-map.c',
    'edit/editor.c',
    'edit/guides.c',
    'edit/tunables.c',
    'player/camera.c',
    'player/examples.c',
    'player/player.c',
    'player/question.c',
    'player/watcher.c',
    'player/worker.c',
    'run/activity.c',
    'run/document.c',
    'run/entry.c',
    'run/history.c',
    'run/input-log.c',
    'run/keyframes.c',
    'run/recording.c',
    'run/run-state.c',
    'run/run.c',
    'run/source.c',
    'run/words.c',
    'run/write-back.c',
    'text/patch.c',
    'text/rewrite.c',
    'text/splice.c',
    'text/text-file.c',
    'text/tree-parse.c',
    'text/tree.c',
    'text/trials.c',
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
    'panels/changes-bar.c',
    'panels/event-list.c',
    'panels/event-model.c',
    'panels/events-panel.c',
    'panels/matrix-grid.c',
    'panels/matrix-panel.c',
    'panels/object-panel.c',
    'panels/param-row.c',
    'panels/rules-panel.c',
    'panels/tune-panel.c',
    'panels/why-panel.c',
    'widgets/banner.c',
    'widgets/breakpoint.c',
    'widgets/canvas.c',
    'widgets/death-marks.c',
    'widgets/guide-painter.c',
    'widgets/keys.c',
    'widgets/mouse.c',
    'widgets/live-chart.c',
    'widgets/panel.c',
    'widgets/rows.c',
    'widgets/tool-bar.c',
    'widgets/transport.c',
    'widgets/welcome.c',
    'window/actions.c',
    'window/base.c',
    'window/editing.c',
    'window/files.c',
    'window/saves.c',
    'window/window.c',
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
  'crash-report.c',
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
