formats_tests = executable('test-formats',
  'helpers.c',
  'test-cases.c',
  'test-formats.c',
  'test-golly.c',
  'test-reading.c',
  'test-rules.c',
  'test-saving.c',
  'test-writing.c',
  dependencies: [engine_dep, formats_dep, support_dep],
)

foreach part : ['rules', 'cases', 'reading', 'writing', 'saving', 'golly']
  test(part, formats_tests, args: ['-p', '/' + part],
    env: test_env, protocol: 'tap', suite: 'formats', timeout: 120)
endforeach
