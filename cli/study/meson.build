cli_deps += dependency('cairo')
