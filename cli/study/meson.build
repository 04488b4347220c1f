cli_deps += [dependency('cairo'), dependency('pangocairo')]
