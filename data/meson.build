foreach part : ['examples', 'desktop', 'completion', 'embedding', 'schema']
  subdir(part)
endforeach
