
foreach name : ['choice', 'cycle', 'engines', 'hash-team', 'kernels', 'mishaps', 'range', 'sparse', 'table']
  test(name, executable('test-' + name, f'test-@name@.c', dependencies: [engine_dep, support_dep]),
    env: test_env, protocol: 'tap', suite: 'engine', timeout: 120)
endforeach

foreach name : ['hashlife', 'streams']
  test(name,
    executable('test-' + name, f'test-@name@.c', dependencies: [engine_dep, formats_dep, support_dep]),
    env: test_env, protocol: 'tap', suite: 'engine', timeout: 120)
endforeach
