plugin_sources = files('respawn.c', 'start.c')
