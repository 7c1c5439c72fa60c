schema = configure_file(
  input: 'life.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'APP_PATH': app_path},
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For the tests and for `meson devenv`. An installed app uses the system's cache.
schema_dir = meson.current_build_dir()
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', schema_dir],
  build_by_default: true,
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': schema_dir})
gnome.post_install(glib_compile_schemas: true)
