plugin_sources = files('control.c', 'slide.c')
