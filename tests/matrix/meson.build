watch_engines = '-Wl,--wrap=life_advance,--wrap=life_engine_new'

test('command-matrix',
  executable('test-commands', 'command-rows.c', 'samples.c', 'test-commands.c',
    link_args: watch_engines,
    dependencies: [commands_dep, support_dep],
  ),
  env: test_env, protocol: 'tap', suite: 'commands', timeout: 120)

test('window-matrix', in_own_display,
  args: executable('test-window', ui_resources,
    'samples.c', 'stage.c', 'test-window.c', 'window-rows.c',
    objects: window_objects,
    link_args: watch_engines,
    dependencies: [adw_dep, epoxy_dep, md4c_dep, model_dep, support_dep],
  ),
  depends: compiled_schema,
  env: test_env, protocol: 'tap', suite: 'window', timeout: 400, priority: 1)
