meteors = executable('meteors', 'meteors.c', dependencies: carom_dep)
rollback = executable('rollback', 'rollback.c', dependencies: carom_dep)

install_data(
  'meteors.c',
  'meteors.yaml',
  'rollback.c',
  'rollback.yaml',
  install_dir: pkgdatadir / 'embedding',
)
