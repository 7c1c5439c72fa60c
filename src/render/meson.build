render_dep = core_dep
