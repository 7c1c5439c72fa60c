rig = static_library('rig', 'rig.c', dependencies: [model_dep, support_dep])

foreach object : [
  'alternatives',
  'behaviour-cache',
  'break-finder',
  'camera',
  'census-taker',
  'clipboard',
  'comparison',
  'cursor',
  'document',
  'drag',
  'folder-watch',
  'forecast',
  'identifier',
  'image',
  'labels',
  'learn',
  'lesson',
  'library',
  'library-item',
  'lookahead',
  'model',
  'opening',
  'placer',
  'population-plot',
  'questions',
  'recovery',
  'rule-tracker',
  'scene',
  'solution-finder',
  'soups',
  'time-scale',
  'watcher',
  'workspace',
]
  test('model-' + object,
    executable('test-' + object, 'test-' + object + '.c',
      link_with: rig,
      dependencies: [model_dep, support_dep],
    ),
    env: test_env, protocol: 'tap', suite: 'model', timeout: 120)
endforeach

settings_env = test_env
settings_env.set('GSETTINGS_SCHEMA_DIR', schema_dir)
test('model-script-source',
  executable('test-script-source', 'test-script-source.c',
    link_with: rig,
    dependencies: [model_dep, support_dep],
  ),
  depends: compiled_schema, env: settings_env, protocol: 'tap', suite: 'model', timeout: 120)

# These run the real command-line program.
test('model-script-run',
  executable('test-script-run', 'test-script-run.c', '../matrix/samples.c',
    link_with: rig,
    dependencies: [model_dep, support_dep],
  ),
  depends: cli_exe, env: test_env, protocol: 'tap', suite: 'model', timeout: 120)

benchmark('Scrubbing', executable('benchmark-scrub', 'benchmark-scrub.c', dependencies: model_dep),
  env: test_env)
