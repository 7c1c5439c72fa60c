gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')
# life-zip.c loads the library itself.
archive_headers_dep = dependency('libarchive', version: '>= 3.0').partial_dependency(compile_args: true)

formats_sources = files(
  'life-10x.c',
  'life-apgcode.c',
  'life-detect.c',
  'life-drawing.c',
  'life-embedded.c',
  'life-entries.c',
  'life-file-error.c',
  'life-format.c',
  'life-input.c',
  'life-load.c',
  'life-loaded.c',
  'life-macrocell-read.c',
  'life-macrocell-write.c',
  'life-mcell.c',
  'life-plaintext.c',
  'life-reader.c',
  'life-remote.c',
  'life-rle-read.c',
  'life-rle-write.c',
  'life-runs-scan.c',
  'life-runs.c',
  'life-save.c',
  'life-span.c',
  'life-writer.c',
  'life-zip.c',
)

formats_dep = declare_dependency(
  link_with: static_library('life-formats', formats_sources,
    dependencies: [core_dep, gio_unix_dep, archive_headers_dep],
  ),
  dependencies: core_dep,
)
