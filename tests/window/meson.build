# Each file is a share of the tests; run.py gives them one X server between them.
test('window', find_program('run.py'),
  args: [app_exe],
  depends: compiled_schema,
  env: {'GSETTINGS_SCHEMA_DIR': schema_dir},
  protocol: 'tap',
  suite: 'window',
  timeout: 400,
)

benchmark('Start-up', find_program('bench_startup.py'),
  args: [
    app_exe,
    executable('empty-window', 'empty-window.c', dependencies: adw_dep, build_by_default: false),
  ],
  depends: compiled_schema,
  env: {'GSETTINGS_SCHEMA_DIR': schema_dir},
  timeout: 120,
)
