report_sources = files(
  'life-report-identity.c',
  'life-report-placements.c',
  'life-report-solution.c',
  'life-report.c',
)

report_deps = [dependency('json-glib-1.0', include_type: 'system'), analysis_dep, formats_dep]
report_dep = declare_dependency(
  link_with: static_library('life-report', report_sources, dependencies: report_deps),
  dependencies: report_deps,
)
