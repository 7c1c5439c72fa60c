cli_sources = files(
  'life-cli-batch.c',
  'life-cli-files.c',
  'life-cli-main.c',
  'life-cli-print.c',
  'life-cli-rule.c',
  'life-cli.c',
  'life-command-census.c',
  'life-command-collide.c',
  'life-command-convert.c',
  'life-command-identify.c',
  'life-command-info.c',
  'life-command-render.c',
  'life-command-run.c',
  'life-command-script.c',
  'life-command-search.c',
  'life-command-solve.c',
  'life-command-soup.c',
)

cli_deps = [gio_unix_dep, script_dep]
cli_dep = declare_dependency(
  link_with: static_library('life-cli', cli_sources, dependencies: cli_deps),
  dependencies: cli_deps,
)

cli_exe = executable('game-of-life-cli', 'main.c', dependencies: cli_dep, install: true)
