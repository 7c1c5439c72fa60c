support_dep = declare_dependency(
  link_with: static_library('life-support',
    'life-random.c',
    'life-reference.c',
    'life-scratch.c',
    include_directories: include_directories('..'),
    dependencies: core_dep,
  ),
  include_directories: include_directories('..'),
  dependencies: core_dep,
)
