install_data('carom.schema.json', install_dir: pkgdatadir)
