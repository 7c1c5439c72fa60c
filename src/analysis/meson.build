analysis_sources = files(
  'life-canonical.c',
  'life-census-text.c',
  'life-census.c',
  'life-circling.c',
  'life-common-objects.c',
  'life-encounters.c',
  'life-growth.c',
  'life-identify.c',
  'life-labels.c',
  'life-names.c',
  'life-orbit.c',
  'life-outlook.c',
  'life-probe.c',
  'life-seams.c',
  'life-separation.c',
  'life-settle.c',
  'life-shape.c',
  'life-split.c',
  'life-stepper.c',
  'life-surroundings.c',
  'life-verdict.c',
)

analysis_deps = [engine_dep, formats_dep, patterns_dep]
analysis_dep = declare_dependency(
  link_with: static_library('life-analysis', analysis_sources, dependencies: analysis_deps),
  dependencies: analysis_deps,
)
