# The package is put together in the build tree too, where PYTHONPATH=build/python finds it.
package_sources = [
  '__init__.py',
  '_arrays.py',
  '_errors.py',
  '_native.pyi',
  '_objects.py',
  '_picture.py',
  '_queries.py',
  '_records.py',
  '_scenario.py',
  '_world.py',
  'py.typed',
]

python_package = [
  package_python.extension_module(
    '_native',
    native_sources,
    # Python fixes the signatures of methods.
    c_args: '-Wno-unused-parameter',
    # In a wheel it holds libcarom, and must not be mixed up with another in the same process.
    link_args: cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL'),
    dependencies: [python_headers, has_draw ? carom_draw_dep : carom_dep, libm, threads],
    gnu_symbol_visibility: 'hidden',
    install: wheel,
    subdir: 'carom',
  ),
]

if wheel
  package_python.install_sources(package_sources, subdir: 'carom', pure: false)
else
  foreach name : package_sources
    python_package += custom_target(
      input: name,
      output: name,
      command: ['cp', '@INPUT@', '@OUTPUT@'],
      build_by_default: true,
    )
  endforeach
  alias_target('python-package', python_package, bundled_plugins)
endif
