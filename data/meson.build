foreach part : ['examples', 'desktop', 'completion', 'embedding', 'lua', 'schema']
  subdir(part)
endforeach
