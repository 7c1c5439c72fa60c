# SPDX-License-Identifier: GPL-3.0-or-later
"""The command search, the menus and the list of shortcuts."""

from xml.etree import ElementTree

from driver import SOURCE

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"


def run(app, text):
    app.key("ctrl+k")
    app.find("Find a command", test=app.has_focus)
    app.type(text + "\n")
    app.gone("Commands")


def test_commands_are_found_by_name(app):
    app.open(GLIDER)
    run(app, "step")
    app.find("Generation 1")
    run(app, "CUT")
    app.find("Nothing is selected")
    run(app, "lifehistory")
    app.find("Rule LifeHistory")
    run(app, "go to gen")
    app.find("Generation to go to", test=app.has_focus)
    app.type("8\n")
    app.find("Generation 8")

    app.key("ctrl+k")
    app.find("Find a command", test=app.has_focus)
    app.type("until")
    app.until(lambda: app.find("Run Until Settled").description == "Ctrl+U")
    app.type("x")
    app.find("No command has that name")
    app.key("Escape", "period")
    app.find("Generation 9")


def test_the_main_menu_is_short(app):
    menus = ElementTree.parse(SOURCE / "src/ui/window/menu.ui").getroot()
    entries = [node for node in menus.iter() if node.tag in ("item", "submenu")]
    assert len(menus.findall("menu[@id='primary']/section/*")) <= 13 and len(entries) <= 30


def test_the_grid_has_a_menu(app):
    app.open(GLIDER)
    app.action("clear")
    app.find("Click the squares to bring cells to life, then press Start")
    closed = app.names()
    app.click("Grid", button=3)
    app.until(lambda: app.names() != closed)
    app.key("u")
    app.find("Population 5")
    app.key("period")
    app.find("Generation 1")


def test_the_shortcuts_fit_a_narrow_window(app):
    app.preferences(window_width=360, window_height=500)
    app.start()
    app.key("ctrl+question")
    app.until(lambda: app.title() == "Keyboard Shortcuts")
    assert app.find("Zoom In").description == "Ctrl++, ]"
    app.find("Quit")
    frame = app.extents(app.root[1])
    assert frame.width <= 360 and frame.height <= 500
