analysis_sources = files(
  'life-identify.c',
  'life-verdict.c',
  'census/life-census-text.c',
  'census/life-census.c',
  'census/life-common-objects.c',
  'census/life-encounters.c',
  'census/life-names.c',
  'census/life-separation.c',
  'census/life-split.c',
  'census/life-surroundings.c',
  'settle/life-circling.c',
  'settle/life-growth.c',
  'settle/life-probe.c',
  'settle/life-settle-proof.c',
  'settle/life-settle-search.c',
  'shape/life-canonical.c',
  'shape/life-labels.c',
  'shape/life-orbit.c',
  'shape/life-seams.c',
  'shape/life-shape.c',
  'shape/life-stepper.c',
)

analysis_deps = [engine_dep, formats_dep, patterns_dep]
analysis_dep = declare_dependency(
  link_with: static_library('life-analysis', analysis_sources, dependencies: analysis_deps),
  dependencies: analysis_deps,
)
