test('metadata', find_program('test-metadata.sh'),
  args: [desktop_file, metainfo_file, mime_file],
  env: test_env,
  protocol: 'tap',
  suite: 'data',
  timeout: 120,
)
