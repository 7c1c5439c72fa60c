patterns_xml = configure_file(
  input: 'patterns.gresource.xml.in',
  output: 'patterns.gresource.xml',
  configuration: {'app_path': app_path},
)

# Linked whole, as nothing calls the constructor that registers the resource.
patterns_dep = declare_dependency(
  link_whole: static_library('life-patterns',
    gnome.compile_resources('life-patterns', patterns_xml, c_name: 'life_patterns'),
    dependencies: gio_dep,
  ),
)
