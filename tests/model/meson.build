test('model',
  executable('test-model',
    'rig.c',
    'test-document.c',
    'test-editing.c',
    'test-library.c',
    'test-model.c',
    'test-recovery.c',
    'test-storm.c',
    'test-time.c',
    'test-undo.c',
    dependencies: [model_dep, support_dep],
  ),
  env: test_env, protocol: 'tap', suite: 'model', timeout: 120)

benchmark('Scrubbing', executable('bench-scrub', 'bench-scrub.c', dependencies: model_dep),
  env: test_env)
