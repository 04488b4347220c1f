plugin_sources = files('damage.c', 'family.c')
