# SPDX-License-Identifier: GPL-3.0-or-later
"""Drawing, selecting, turning, pasting, undoing and scrubbing."""

import contextlib
import re

EMPTY = "x = 0, y = 0, rule = B3/S23:T20,20\n!\n"


def test_drawing_and_undoing(app):
    app.open(EMPTY, **app.CLIPBOARD)
    app.click("Grid", 5, 5)
    app.find("Population 1")
    app.drag(("Grid", -150, -100), ("Grid", 150, -100))
    app.gone("Population 1")
    assert re.fullmatch(r"\d\do(\d+\$)\d+bo!", app.copy_cells())
    app.key("ctrl+z")
    app.find("Population 1")
    app.key("ctrl+z")
    app.find("Population 0")
    app.key("ctrl+shift+z")
    app.find("Population 1")


def test_selecting_turning_and_pasting(app):
    app.open("x = 3, y = 2, rule = B3/S23:T20,20\n3o$o!\n", **app.CLIPBOARD)
    app.key("s")
    app.drag(("Grid", -120, -120), ("Grid", 120, 120))
    app.click("Rotate Clockwise")
    assert app.copy_cells() == "2o$bo$bo!"
    app.key("x")
    assert app.copy_cells() == "2o$o$o!"
    app.key("ctrl+x")
    app.find("Population 0")

    app.point("Grid")  # A paste comes under the pointer, which was left at the grid's edge
    app.set_clipboard("Look what I found:\n\nx = 4, y = 1, rule = B36/S23\n4o!\n\nAny use?")
    app.key("ctrl+v")
    app.find(re.compile("B36/S23"))
    app.find("Population 0")
    app.key("greater", "Return")
    app.find("Population 4")
    app.key("Escape")
    assert app.copy_cells() == "o$o$o$o!"

    app.set_clipboard("Nothing but words, on two lines.\nNo cells here.")
    app.key("ctrl+v")
    app.find("Could Not Paste")
    app.press("Close")
    app.find("Population 4")


def test_pasting_in_place_and_at_a_position(app):
    def copied():
        app.copy_cells()
        return app.clipboard()

    app.open("#CXRLE Pos=-7,12\nx = 3, y = 2\n3o$o!\n", **app.CLIPBOARD)
    app.key("ctrl+a", "ctrl+x")
    app.find("Population 0")
    app.key("ctrl+alt+v")
    app.find("Place")
    app.point("Grid", 40, 40)  # The piece does not follow the pointer
    app.point("Grid", 120, 90)
    app.key("Return")
    app.find("Population 4")
    app.key("Escape")
    assert "Pos=-7,12" in copied()

    app.key("ctrl+a", "ctrl+x")
    app.find("Population 0")
    app.action("paste-at-position")
    app.find("Column and row", test=app.has_focus)
    app.type(f"{10 ** 30}, 0\n")
    app.find("That is too far out to paste")
    app.key("ctrl+a")
    app.type("5000, -45\n")
    app.find("Grid", test=app.has_focus)
    app.key("Return")
    app.find("Population 4")
    app.key("Escape")
    assert "Pos=5000,-45" in copied()


def test_scrubbing(app):
    app.open("x = 3, y = 3\nb2o$2o$bo!\n")
    app.key(*["period"] * 8)
    app.find("Generation 8")
    width = app.extents("Time").width
    app.drag(("Time", width / 4, 0), ("Time", -width / 2 + 1, 0))
    app.find("Generation 0")
    app.find("Population 5")
    app.click("Time")
    app.find("Generation 4")
    app.find("Population 8")


def kept_work(app):
    """The file that work.ini names; one that it does not name yet is not kept."""
    for index in (app.home / ".local/state").rglob("work.ini"):
        with contextlib.suppress(FileNotFoundError):
            return (index.parent / re.search("(?m)^Present=(.*)", index.read_text())[1]).read_text()
    return ""


def test_work_comes_back_after_a_kill(app):
    app.start()
    app.press("Clear")
    app.find("Population 0")
    app.key("Right", "Return", "Right", "Return", "Right", "Return")
    app.find("Population 3")
    app.until(lambda: "3o!" in kept_work(app))
    app.kill()
    app.start()
    app.find("Population 3")
    app.find("Your unsaved work is back")
