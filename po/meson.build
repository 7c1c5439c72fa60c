# To refresh the template and the catalogues, run po/update.py: it also reads the patterns.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]

# Where the programs find them before they are installed: in the tests and under `meson devenv`.
locale_dir = meson.current_build_dir()
meson.add_devenv({'LIFE_LOCALE_DIR': locale_dir})
