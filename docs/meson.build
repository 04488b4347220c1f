# The man pages take their commands and flags from --help, so the programs must run here.
man_pages = []
if meson.can_run_host_binaries()
  documented = {'carom': carom}
  if is_variable('carom_view')
    documented += {'carom-view': carom_view}
  endif

  foreach name, program : documented
    man_pages += custom_target(
      name + '.1',
      input: 'man' / name + '.1.in',
      output: name + '.1',
      command: [find_program('python3'), files('man/fill.py'), '@INPUT@', program],
      capture: true,
      install: true,
      install_dir: get_option('mandir') / 'man1',
    )
  endforeach
endif
