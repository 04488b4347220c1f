cli_commands = ''
foreach name : ['run', 'test', 'check', 'watch', 'render', 'explain', 'matrix', 'diff', 'batch', 'plugins', 'schema', 'new-plugin']
  if fs.exists(name + '.c')
    cli_commands += 'COMMAND(@0@)'.format(name.underscorify())
  endif
endforeach

cli_sources = files(run_command('sh', '-c', 'ls *.c */*.c 2>/dev/null || true', check: true).stdout().split())
cli_deps = [carom_dep, gio, threads, libm, get_variable('carom_draw_dep', [])]
cli_args = ['-DCOMMANDS=' + cli_commands]
foreach part : ['terminal', 'film', 'study', 'authoring']
  if fs.exists(part / 'meson.build')
    subdir(part)
  endif
endforeach

if fs.exists('main.c')
  carom = executable(
    'carom',
    cli_sources,
    c_args: cli_args,
    dependencies: cli_deps,
    install: true,
    install_rpath: get_variable('install_rpath', ''),
  )
endif
