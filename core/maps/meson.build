core_sources += files('figure.c', 'files.c', 'import.c', 'level.c', 'path.c', 'tree.c')

map_deps = []
reads_maps = true
foreach name : ['expat', 'json-c', 'zlib', 'libzstd']
  library = dependency(name, required: get_option('maps'))
  map_deps += library
  reads_maps = reads_maps and library.found()
endforeach

if reads_maps
  core_deps += map_deps
  core_sources += files(
    'cells.c',
    'ldtk.c',
    'open.c',
    'syntax/json-bulk.c',
    'syntax/json.c',
    'syntax/parse.c',
    'syntax/xml-bulk.c',
    'syntax/xml-elements.c',
    'syntax/xml.c',
    'tiled-figure.c',
    'tiled.c',
    'tileset.c',
  )
else
  core_sources += files('disabled.c')
endif
