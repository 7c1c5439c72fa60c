python = find_program('python3')

# With an exe_wrapper, as for another processor, Meson puts it in MESON_EXE_WRAPPER.
cli_env = test_env
cli_env.set('PYTHONDONTWRITEBYTECODE', '1')

foreach name : ['collide', 'commands', 'search', 'solve']
  test(name, python, args: [files('test_' + name + '.py'), cli_exe],
    env: cli_env, protocol: 'tap', suite: 'cli', timeout: 120)
endforeach

# Sanitizers and emulators need more address space than these tests allow.
if get_option('b_sanitize') == 'none' and not meson.is_cross_build()
  test('limits', python, args: [files('test_limits.py'), cli_exe],
    env: cli_env, protocol: 'tap', suite: 'cli', timeout: 120)
endif
