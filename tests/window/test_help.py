# SPDX-License-Identifier: GPL-3.0-or-later
"""Help, and the pages of docs/ that it shows."""

import re

from driver import SOURCE


def test_the_guide_is_read_in_the_app(app):
    app.start()
    app.key("F1")
    app.until(lambda: app.title() == "Help")
    app.find("Learning and teaching")
    app.type("quick zebra")
    app.find(re.compile("^Nothing was found"))
    app.key("ctrl+a")
    app.type("user guide")
    app.find(re.compile("^User guide. Draw some cells"))
    app.until(lambda: app.key("Tab") or app.focused() == "User guide")
    app.key("Return")
    app.find("Skip to where nothing new happens")
    assert app.resting_extents("The Gosper glider gun, running").height > 300
    app.key("alt+Left")
    app.gone("Skip to where nothing new happens")
    app.key("Escape")
    app.until(lambda: app.root.childCount == 1)


def test_every_link_leads_to_a_page_that_is_built_in(app):
    built_in = re.findall(r'alias="docs/(.*?)"',
                          (SOURCE / "src/ui/life.gresource.xml.in").read_text())
    pages = [name for name in built_in if name.endswith(".md")]
    assert set(re.findall(r'"([\w-]+\.md)"', (SOURCE / "src/ui/help/life-manual.c").read_text())) \
        == set(pages) and "architecture.md" not in pages
    for page in pages:
        links = re.findall(r"\]\((?!http)([^)#]+)", (SOURCE / "docs" / page).read_text())
        assert set(links) <= set(built_in), page
