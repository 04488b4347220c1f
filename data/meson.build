foreach part : ['examples', 'desktop', 'completion', 'embedding', 'schema']
  if fs.exists(part / 'meson.build')
    subdir(part)
  endif
endforeach
