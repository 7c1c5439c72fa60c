analysis_dep = core_dep
