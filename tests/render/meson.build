test('render',
  executable('test-render',
    'test-explain.c',
    'test-painter.c',
    'test-picture.c',
    'test-render.c',
    'test-viewport.c',
    dependencies: [formats_dep, render_dep, support_dep],
  ),
  env: test_env, protocol: 'tap', suite: 'render', timeout: 120)

test('render-command', find_program('test_command.py'),
  args: [cli_exe, thumbnailer_file],
  env: test_env, protocol: 'tap', suite: 'render', timeout: 120)

if get_option('app')
  benchmark('The window', in_own_display,
    args: executable('benchmark-window', ui_resources,
      'benchmark-window-dialogs.c',
      'benchmark-window-library.c',
      'benchmark-window-patterns.c',
      'benchmark-window-scripts.c',
      'benchmark-window-tools.c',
      'benchmark-window.c',
      c_args: '-DLIFE_TIMED_SCRIPTS="@0@"'.format(meson.project_source_root() / 'tests/benchmark/scripts'),
      objects: window_objects,
      dependencies: [
        dependency('libadwaita-1', include_type: 'system'),
        analysis_dep,
        formats_dep,
        epoxy_dep,
        md4c_dep,
        model_dep,
        render_dep,
      ],
    ),
    depends: compiled_schema,
    timeout: 120)
endif
