# Bash finds a command's completion by the command's name.
foreach program : ['carom'] + (is_variable('carom_view') ? ['carom-view'] : [])
  install_data(
    'carom.bash',
    rename: program,
    install_dir: get_option('datadir') / 'bash-completion' / 'completions',
  )
endforeach
