analysis_test_dep = declare_dependency(
  link_with: static_library('analysis-helpers', 'helpers.c', dependencies: analysis_dep),
  dependencies: [analysis_dep, support_dep],
)

test('analysis',
  executable('test-analysis',
    'test-analysis.c', 'test-workbench.c', 'test-census.c', 'test-identify.c', 'test-machines.c',
    'test-search.c', 'test-setting.c', 'test-settle.c', 'test-short-cuts.c', 'test-sparse-memo.c',
    'test-states.c', 'test-truth.c',
    dependencies: analysis_test_dep,
  ),
  env: test_env, protocol: 'tap', suite: 'analysis', timeout: 120,
)

test('soup-cells', executable('test-soup-cells', 'test-soup-cells.c', dependencies: analysis_dep),
  env: test_env, protocol: 'tap', suite: 'analysis',
)

test('collisions',
  executable('test-collisions', 'test-collisions.c', 'oracle.c', dependencies: analysis_test_dep),
  env: test_env, protocol: 'tap', suite: 'analysis', timeout: 240,
)

test('solve', executable('test-solve', 'test-solve.c', dependencies: analysis_test_dep),
  env: test_env, protocol: 'tap', suite: 'analysis', timeout: 240,
)

if get_option('app')
  test('watcher',
    executable('test-watcher', 'test-watcher.c', dependencies: [analysis_test_dep, model_dep]),
    env: test_env, protocol: 'tap', suite: 'analysis', timeout: 120,
  )
endif

benchmark('Census',
  executable('benchmark-census', 'benchmark-census.c',
    dependencies: analysis_test_dep,
    build_by_default: false,
  ),
  env: test_env,
)

benchmark('Workbench',
  executable('benchmark-placements', 'benchmark-placements.c',
    dependencies: analysis_test_dep,
    build_by_default: false,
  ),
  env: test_env,
)

benchmark('Solver',
  executable('benchmark-solve', 'benchmark-solve.c',
    dependencies: analysis_test_dep,
    build_by_default: false,
  ),
  env: test_env, timeout: 600,
)
