model_dep = core_dep
