meteors = executable('meteors', 'meteors.c', dependencies: carom_dep)

install_data('meteors.c', 'meteors.yaml', install_dir: pkgdatadir / 'embedding')
