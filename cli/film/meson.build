cli_deps += dependency('cgif', version: '>= 0.2')
