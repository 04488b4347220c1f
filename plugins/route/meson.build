plugin_sources = files('route.c', 'waypoints.c')
