core_deps = [gio_dep, gmp_dep, math_dep, threads_dep]
core_dep = declare_dependency(
  link_with: static_library('life-core',
    'life-error.c',
    'life-grid.c',
    'life-rule.c',
    'life-rule-names.c',
    'life-rule-notation.c',
    'life-rule-parse.c',
    include_directories: includes,
    dependencies: core_deps,
  ),
  include_directories: includes,
  dependencies: core_deps,
)
