# SPDX-License-Identifier: GPL-3.0-or-later
"""Help, and the pages of docs/ that it shows."""

import re

from driver import SOURCE


def test_the_guide_is_read_in_the_app(app):
    app.start()
    app.action("help")
    app.until(lambda: app.title() == "Help")
    app.find("Skip to where nothing new happens")
    app.find(re.compile("^Draw some cells or pick a pattern from the sidebar, then press Start. "))
    app.key("Tab", "Return")
    app.find("Lessons")
    app.key("alt+Left")
    app.gone("Lessons")
    app.key("Escape")
    app.gone("Skip to where nothing new happens")


def test_every_page_is_built_in(app):
    built_in = re.findall(r'alias="docs/(.*?)"',
                          (SOURCE / "src/ui/life.gresource.xml.in").read_text())
    assert built_in == sorted(page.name for page in (SOURCE / "docs").glob("*.md"))
