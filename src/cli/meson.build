cli_sources = files(
  'life-cli-batch.c',
  'life-cli-files.c',
  'life-cli-rule.c',
  'life-cli.c',
  'life-command-census.c',
  'life-command-collide.c',
  'life-command-convert.c',
  'life-command-identify.c',
  'life-command-info.c',
  'life-command-run.c',
  'life-command-search.c',
  'life-command-soup.c',
  'life-main.c',
  'life-report.c',
)

cli_deps = [
  dependency('json-glib-1.0', include_type: 'system'),
  analysis_dep,
  engine_dep,
  formats_dep,
  gio_unix_dep,
]

cli_exe = executable('game-of-life-cli', cli_sources, 'life-command-render-elsewhere.c',
  dependencies: cli_deps,
  install: true,
)

cli_render_exe = executable('game-of-life-cli-render', 'life-command-render.c',
  objects: cli_exe.extract_objects(cli_sources),
  dependencies: [cli_deps, render_dep],
  install: true,
)
