libcarom_draw = build_target(
  'carom-draw',
  'arcs.c',
  'body.c',
  'camera.c',
  'caption.c',
  'color.c',
  'follow.c',
  'frame.c',
  'looks.c',
  'marks.c',
  'outline.c',
  'overlays.c',
  'paint.c',
  'painter.c',
  'pick.c',
  'record/family.c',
  'record/path.c',
  'record/recorder.c',
  'record/sprites.c',
  'record/tracker.c',
  'record/view.c',
  'specks.c',
  'survey.c',
  'trace.c',
  'trail.c',
  'walls.c',
  target_type: library_type,
  dependencies: [carom_dep, cairo, pangocairo, libm],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: not wheel,
  install_rpath: '$ORIGIN',
)

carom_draw_dep = declare_dependency(link_with: libcarom_draw, dependencies: [carom_dep, cairo])
meson.override_dependency('carom-draw', carom_draw_dep)

if wheel
  subdir_done()
endif

pkgconfig.generate(
  libcarom_draw,
  name: 'carom-draw',
  description: 'Paints Carom worlds with Cairo',
  requires: ['carom', cairo],
)
