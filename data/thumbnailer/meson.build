thumbnailer_file = configure_file(
  input: 'app.thumbnailer.in',
  output: app_id + '.thumbnailer',
  configuration: metadata,
  install_dir: datadir / 'thumbnailers',
)
