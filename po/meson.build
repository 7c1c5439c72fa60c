# To refresh the template and the catalogues, run po/update.py: it also reads the patterns.
i18n.gettext(meson.project_name(), preset: 'glib')
