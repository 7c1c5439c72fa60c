test('patterns',
  executable('test-patterns', 'test-patterns.c',
    dependencies: [analysis_dep, engine_dep, formats_dep, patterns_dep],
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'patterns',
  timeout: 120,
)

if get_option('app')
  test('gates',
    executable('test-gates', 'test-gates.c', dependencies: [model_dep, patterns_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'patterns',
    timeout: 120,
  )
endif
