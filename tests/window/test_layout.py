# SPDX-License-Identifier: GPL-3.0-or-later
"""What shows where, in a wide window and a narrow one, and what is remembered."""

import re

from driver import xdotool

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"
VERDICT = "Spaceship, c/4 diagonal"
LOST = re.compile("Out of Sight")


def test_one_thing_at_a_time_lies_over_the_grid(app):
    app.open(GLIDER)
    app.find(VERDICT)
    app.action("select-all")
    app.find("Rotate Clockwise")
    assert app.lookup(VERDICT) is None
    app.key("Escape")
    app.find(VERDICT)

    app.set_value("Speed", 10)
    app.press("Start")
    app.press(LOST)
    app.gone(LOST)
    app.find(VERDICT)


def test_a_narrow_window_is_remembered(app):
    app.start()
    app.until(lambda: abs(app.extents("Generation 0").y - app.extents("Rule B3/S23").y) < 10)
    app.resize(360, 600)
    app.gone("Search patterns")
    app.gone("Rules")
    app.gone("Maximize")
    app.action("sidebar")
    app.find("Search patterns")
    app.action("inspector")
    app.gone("Search patterns")
    for name in ("Main Menu", "Speed", "Height", "Rule B3/S23"):
        app.until(lambda: (box := app.extents(name)).x + box.width <= 360, f"{name} to fit")

    app.quit()
    app.start()
    assert "360x600" in xdotool("getactivewindow", "getwindowgeometry")


def test_preferences_hold_for_this_window_and_the_next(app):
    app.start()
    app.action("preferences")
    assert app.value("Memory Budget") > 0
    app.type("80\n")
    app.set_value("Random Density", 100)
    app.key("Escape")
    app.gone("Random Density")
    app.action("random")
    app.find("Population 3,200")
    app.action("clear")
    app.find("Population 0")

    app.quit()
    app.start()
    assert app.value("Width") == 80
