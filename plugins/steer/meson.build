plugin_sources = files('steer.c', 'target.c')
