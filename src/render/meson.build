render_deps = [
  engine_dep,
  dependency('cairo-pdf', include_type: 'system'),
  dependency('cairo-svg', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
  cc.find_library('gif', has_headers: 'gif_lib.h'),
]

render_dep = declare_dependency(
  link_with: static_library('life-render',
    'life-ages.c',
    'life-blit.c',
    'life-border.c',
    'life-explain.c',
    'life-gif.c',
    'life-lettering.c',
    'life-loop.c',
    'life-painter.c',
    'life-paper.c',
    'life-picks.c',
    'life-picture.c',
    'life-raster.c',
    'life-slant.c',
    'life-style.c',
    'life-viewport.c',
    dependencies: render_deps,
  ),
  dependencies: render_deps,
)
