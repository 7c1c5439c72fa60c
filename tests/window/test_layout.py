# SPDX-License-Identifier: GPL-3.0-or-later
"""What shows where, in a wide window and a narrow one, and what is remembered."""

import itertools
import re
import subprocess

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


def test_the_bottom_bar_has_two_rows_at_most(app):
    app.preferences(window_width=360, window_height=600)
    app.start()
    app.find("Learn to Play")
    app.find("Conway’s Life")
    app.gone("Edges")
    boxes = [app.resting_extents(name) for name in
             ("Generation 0", "Speed", "Width", "Height", "Rule B3/S23")]
    assert len({(box.y + box.height // 2) // 20 for box in boxes}) == 2
    assert all(box.x + box.width <= 360 for box in boxes)
    app.action("try-block", "'OOO......'")
    app.find("Edges")
    app.gone("Width")


def test_floating_controls_never_overlap(app):
    app.open("x = 90, y = 2\n2o86b2o$2o86b2o!\n", **app.CLIPBOARD)
    app.set_clipboard(GLIDER)
    app.key("ctrl+v")
    app.find("Misses everything")
    for _ in range(3):
        app.action("zoom-in")
    for size in (1000, 700), (720, 500), (360, 640), (360, 400):
        app.resize(*size)
        app.until(lambda: app.extents(app.root[0]).width == size[0])
        nodes = [app.lookup(name) for name in
                 ("Place", "Flip Vertically", "Misses everything", "Pan", "Zoom Out", "Overview")]
        boxes = [app.resting_extents(node) for node in nodes if node]
        assert len(boxes) >= 4
        for a, b in itertools.combinations(boxes, 2):
            assert (a.x + a.width <= b.x or b.x + b.width <= a.x
                    or a.y + a.height <= b.y or b.y + b.height <= a.y), size


def test_a_toast_covers_neither_grid_nor_slider(app):
    app.open(GLIDER)
    grid = app.extents("Grid")
    app.action("toast", "'Hello'")
    toast = app.extents("Hello")
    slider = app.extents("Time")
    assert toast.y >= grid.y + grid.height and toast.x >= slider.x + slider.width
    assert app.extents("Grid").height == grid.height


def test_grid_lines_are_even_at_fractional_scales(app):
    """X11 has only whole scales, so a transform stands in for the desktop's."""
    shot = app.home / "shot.png"
    for scale in 1.25, 1.5:
        app.write(".config/gtk-4.0/gtk.css", f"lifecanvas {{ transform: scale({scale}); }}")
        app.start()
        app.action("clear")
        app.find("Population 0")
        xdotool("mousemove", 0, 0)
        app.screenshot(shot)
        band = subprocess.check_output(["convert", shot, "-crop", "400x30+450+320", "-scale",
                                        "400x1!", "-depth", "8", "gray:-"])
        runs = [(shade, len(list(run))) for shade, run in itertools.groupby(band)][1:-1]
        assert len(runs) > 30 and len(set(runs)) == 2, runs
        app.quit()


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
