plugin_sources = files('aim.c', 'emit.c')
