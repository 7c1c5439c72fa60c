ui_sources = files(
  'life-application.c',
  'life-dialogs.c',
  'life-window.c',
  'main.c',
)

ui_resources = gnome.compile_resources('life-resources',
  configure_file(
    input: 'life.gresource.xml.in',
    output: 'life.gresource.xml',
    configuration: {'APP_PATH': app_path},
  ),
  c_name: 'life',
)

app_exe = executable('game-of-life', ui_sources, ui_resources,
  dependencies: [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
    analysis_dep,
    formats_dep,
    model_dep,
    render_dep,
  ],
  install: true,
)
