install_data('carom.d.lua', install_dir: pkgdatadir / 'lua')
