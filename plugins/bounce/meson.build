plugin_sources = files('bounce.c', 'hop.c', 'pile.c', 'turn.c')
