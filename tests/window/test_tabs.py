# SPDX-License-Identifier: GPL-3.0-or-later
"""Several patterns in one window."""

import re
import time
from pathlib import Path

from driver import xdotool


def start_with_two(app):
    app.start(app.write("one.rle", "x = 3, y = 1\n3o!\n"), app.write("two.cells", "OO\nOO\n"))
    app.until(lambda: app.tabs() == ["one", "two"])


def test_each_tab_has_its_own_speed_and_undo(app):
    start_with_two(app)
    speed = app.value("Speed")
    app.action("faster")
    app.action("clear")
    app.key("ctrl+Page_Up")
    app.find("Population 3")
    assert app.value("Speed") == speed
    app.action("step")
    app.find("Generation 1")
    app.key("ctrl+Page_Down")
    app.find("Generation 0")
    assert app.value("Speed") > speed
    app.action("undo")
    app.find("Population 4")


def test_closing_and_reopening(app):
    start_with_two(app)
    app.action("select-all")
    app.action("delete")
    app.key("ctrl+w")
    app.press("Cancel")
    app.until(lambda: app.title() == "• two")
    app.key("ctrl+w")
    app.press("Discard")
    app.until(lambda: app.title() == "one" and app.tabs() == [])
    app.key("ctrl+shift+t")
    app.until(lambda: app.tabs() == ["one", "• two"])
    app.action("undo")
    app.find("Population 4")


def test_reordering_and_moving_out(app):
    start_with_two(app)
    app.key("ctrl+shift+Page_Up")
    for number, title in ((2, "one"), (1, "two")):
        app.key(f"alt+{number}")
        app.until(lambda: app.title() == title)
    app.action("move-tab-to-new-window")
    app.until(lambda: app.root.childCount == 2 and app.tabs() == [])
    app.action("step", window=2)
    app.find("Generation 1", app.root[1])
    app.find("Population 4", app.root[1])
    app.find("Generation 0", app.root[0])
    app.action("close", window=1)
    app.until(lambda: app.root.childCount == 1)
    app.action("step", window=2)
    app.find("Generation 2")


def test_dragging_a_tab_to_another_window(app):
    app.env.update(app.CLIPBOARD)
    start_with_two(app)
    first = xdotool("getactivewindow")
    xdotool("windowsize", first, 900, 600, "windowmove", first, 0, 0)
    app.key("ctrl+n")
    second = app.until(lambda: (window := xdotool("getactivewindow")) != first and window)
    xdotool("windowsize", second, 900, 600, "windowmove", second, 950, 0, "windowactivate", first)
    app.until(lambda: app.title() == "two")
    bar = app.lookup("AdwTabBar")  # The newest GTK leaves it nameless, and gives its tabs a role
    box = app.extents(app.find("two", bar, lambda node: bar or node.getRoleName() == "page tab"))
    x, y = box.x + box.width // 2, box.y + box.height // 2
    xdotool("mousemove", x, y, "mousedown", 1)
    app.until(lambda: xdotool("mousemove", x, y + 150, "mousemove", x + 9, y + 250)
              or "Game of Life" not in app.tabs() and "Untitled" in app.tabs())
    for step in range(10):
        xdotool("mousemove", 1500 + step, y, "sleep", 0.05)
    xdotool("mouseup", 1)
    app.until(lambda: sorted(app.tabs()) == ["Untitled", "two"])
    app.action("step", window=2)
    app.find("Population 4", app.root[1])


def test_a_hidden_tab_works_only_while_it_runs(app):
    def wakings():
        return sum(int(re.search(r"\nvoluntary_ctxt_switches:\s*(\d+)", status.read_text())[1])
                   for status in Path(f"/proc/{app.process.pid}/task").glob("*/status"))

    def is_asleep():
        try:
            before = wakings()
            time.sleep(1)
            return wakings() == before
        except OSError:
            return False  # A thread ended

    app.open("#N Boiling\nx = 3, y = 3, rule = B34/S34:T300,300\nb2o$2o$bo!")
    app.action("random")
    app.action("inspector")
    app.action("new-tab")
    app.until(is_asleep, "the app to sleep")
    app.key("ctrl+Page_Up", "space", "ctrl+Page_Down")
    app.find("Population 0")
    assert not is_asleep()
