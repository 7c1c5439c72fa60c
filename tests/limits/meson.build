test('depth',
  executable('test-depth', 'test-depth.c',
    dependencies: [analysis_dep, engine_dep, formats_dep, render_dep],
  ),
  env: test_env, protocol: 'tap', suite: 'limits', timeout: 120)
