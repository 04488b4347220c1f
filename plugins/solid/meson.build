plugin_sources = files('body.c', 'cruise.c', 'jump.c', 'respond.c', 'slide.c', 'solid.c', 'solve.c')
