thumbnailer_file = configure_file(
  input: 'app.thumbnailer.in',
  output: app_id + '.thumbnailer',
  configuration: metadata + {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'thumbnailers',
)
