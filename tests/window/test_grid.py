# SPDX-License-Identifier: GPL-3.0-or-later
"""The grid's tools and keys, Explain, the time slider and Export Picture."""

import struct
import subprocess

from driver import xdotool

BLINKER = "#CXRLE Pos=-1,0\nx = 3, y = 1, rule = B3/S23:T20,14\n3o!\n"


def cell(app, x, y):
    """A cell of the fitted 20x14 grid, as arguments of point()."""
    box = app.extents("Grid")
    size = min((box.width - 24) // 20, (box.height - 100) // 14)
    return "Grid", (x + 0.5) * size, (y + 0.5) * size


def says(app, text):
    """Waits for what the grid tells assistive technology."""
    grid = app.find("Grid")
    app.until(lambda: grid.clear_cache() or grid.description == text, repr(text))


def test_gl_and_cairo_draw_the_same_grid(app):
    """Cairo draws it in strips, and GL, as with a GPU, in one piece."""
    pictures = []
    for renderer in ("gl", "cairo"):
        app.open(BLINKER, GSK_RENDERER=renderer)
        xdotool("mousemove", 0, 0)
        box = app.resting_extents("Grid")
        path = app.home / f"{renderer}.png"
        app.screenshot(path)
        # A column through the blinker's middle, clear of the floating controls
        column = f"1x{box.height // 2}+{box.x + box.width // 2}+{box.y + box.height // 4}"
        pictures.append(subprocess.run(["convert", path, "-crop", column, "-depth", "8", "rgb:-"],
                                       capture_output=True, check=True).stdout)
        app.quit()
    assert len(set(pictures[0])) > 2
    assert pictures[0] == pictures[1]


def test_explain(app):
    app.open(BLINKER)
    height = app.extents("Grid").height
    app.action("explain")
    app.until(lambda: app.extents("Grid").height < height, "room for the key")
    app.point(*cell(app, -1, 0))
    app.find("1 neighbour: dies of underpopulation")
    app.point(*cell(app, 0, 1))
    app.find("3 neighbours: is born")

    app.click(*cell(app, 0, -1))
    app.find("3 neighbours: survives")
    app.key("Down")
    says(app, "Column 0, row 0: Alive. 3 neighbours: survives")
    app.key("Down", "Return", "Up")
    app.find("4 neighbours: dies of overpopulation")

    app.action("explain")
    says(app, "Column 0, row 0: Alive")
    app.gone("4 neighbours: dies of overpopulation")


def test_tools(app):
    app.open(BLINKER, **app.CLIPBOARD)
    app.drag(cell(app, -9, -5), cell(app, 8, -5))
    app.find("Population 21")
    app.drag(cell(app, -9, -5), cell(app, -2, -5))
    app.find("Population 13")

    app.click("Select")
    app.drag(cell(app, -2, -1), cell(app, 2, 1))
    says(app, "Selected 5 by 3 cells at column -2, row -1")
    app.drag(cell(app, 0, 0), cell(app, 3, 2))
    app.key("Left")
    says(app, "Selected 5 by 3 cells at column 0, row 1")
    app.press("Rotate Clockwise")
    says(app, "Selected 3 by 5 cells at column 1, row 0")
    app.key("Escape")
    app.gone("Rotate Clockwise")

    app.set_clipboard("x = 2, y = 2\n2o$2o!")
    app.key("ctrl+v")
    app.find("Place")
    app.click(*cell(app, -6, 3))
    app.find("Population 17")

    # The cell under the pointer stays there through a zoom and a middle drag
    app.point(*cell(app, 2, 3))
    xdotool("click", "--repeat", 3, "--delay", 10, 5)
    app.drag(cell(app, 2, 3), cell(app, -3, 1), button=2)
    app.key("Up")
    says(app, "Column 2, row 2: Alive. Blinker")
    app.key("shift+Down", "shift+Right")
    says(app, "Selected 2 by 2 cells at column 2, row 2")


def test_time_slider(app):
    app.open("x = 3, y = 3\nb2o$2o$bo!\n")
    for _ in range(4):
        app.action("step")
    app.until(lambda: app.value("Time") == 4)
    app.point("Time")
    app.find("7 cells at generation 2")
    app.click("Time")
    app.find("Generation 2")
    app.key("Left")
    app.find("Generation 1")
    app.set_value("Time", 3)
    app.find("Population 9")


def test_export_picture(app):
    app.open(BLINKER, **app.CLIPBOARD)
    app.action("export-picture")
    app.set_value("Cell Size", 10)
    app.press("Export…")
    app.choose_file("Save Picture", app.home / "<b>.gif")
    app.find("Exported “<b>.gif”")
    assert (app.home / "<b>.gif").read_bytes()[:10] == b"GIF89a" + struct.pack("<HH", 70, 70)
