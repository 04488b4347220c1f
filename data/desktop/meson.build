if is_variable('carom_view')
  install_data('org.carom.View.desktop', install_dir: get_option('datadir') / 'applications')
  install_data(
    'org.carom.View.svg',
    install_dir: get_option('datadir') / 'icons' / 'hicolor' / 'scalable' / 'apps',
  )
endif
