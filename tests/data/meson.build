test('metadata', find_program('test-metadata.sh'),
  args: [desktop_file, metainfo_file, mime_file],
  env: test_env,
  protocol: 'tap',
  suite: 'data',
  timeout: 120,
)

test('manuals', find_program('test-manuals.sh'),
  args: [cli_exe, app_id, completion_file, man_pages],
  depends: cli_render_exe,
  env: test_env,
  protocol: 'tap',
  suite: 'data',
  timeout: 120,
)
