# With no name, this is the Python that builds a wheel, or else the one that runs Meson. The tests
# need NumPy; a wheel only has it as a requirement.
python_option = wheel ? true : get_option('python')
package_python = import('python').find_installation(
  required: python_option,
  modules: wheel ? [] : ['numpy'],
)
if not package_python.found()
  subdir_done()
endif

python_headers = package_python.dependency(required: python_option, include_type: 'system')
if not python_headers.found() or package_python.language_version().version_compare('< 3.10')
  subdir_done()
endif

native_sources = files(
  'native/bulk.c',
  'native/events.c',
  'native/history.c',
  'native/hold.c',
  'native/module.c',
  'native/objects.c',
  'native/queries.c',
  'native/scenario.c',
  'native/values.c',
  'native/world.c',
  has_draw ? 'native/picture.c' : 'native/no-picture.c',
)

subdir('carom')
