formats_dep = core_dep
