# SPDX-License-Identifier: GPL-3.0-or-later
"""What Orca says."""

import re

from screen_reader import ScreenReader

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"


def test_a_run_is_quiet_and_its_end_is_told(app):
    with ScreenReader(app) as orca:
        app.open(GLIDER)
        orca.hear("I describes the grid")
        app.key("period")
        orca.hear(r"^Generation 1\. Population 5\.")
        app.key("i")
        orca.hear(r"Glider: 1, column 1, row 2\. Live cells: column 0, row 1;")
        app.key("e", "Right")
        orca.hear("neighbour")
        app.key("space")
        orca.hear("^It is running$")
        app.find(re.compile(r"^Generation [3-9]\d$"))
        assert orca.news() == []
        app.key("space")
        orca.hear(r"^Generation \d+\. Population 5\.")
        app.until(lambda: "Spaceship, c/4 diagonal" in " ".join(orca.everything()[-3:]))


def test_a_lesson_is_solved_by_ear(app):
    with ScreenReader(app) as orca:
        app.start()
        orca.hear("Control.K finds any command")
        app.key("ctrl+k")
        orca.hear("Find a command")
        app.type("learn t")
        orca.hear("^Learn to Play$")
        app.key("Return")
        orca.hear("Lesson 1 of 9: Keep a cell alive. A cell all alone dies.*Control.Enter checks")
        app.key("h")
        orca.hear("^Each cell has eight squares")
        app.key("ctrl+Return")
        orca.hear("^Not yet: it has too few neighbours")
        app.key("Right")
        orca.hear("^Column 1, row 0: Empty")
        app.key("Return", "Down", "Return")
        orca.hear("^Column 1, row 1: Alive")
        app.key("ctrl+Return")
        orca.hear("^It lives on!")
        app.key("ctrl+Return")
        orca.hear("Lesson 2 of 9")
        app.key("r")
        orca.hear("A dead cell with exactly three live neighbours comes alive")


def test_controls_are_read_as_they_look(app):
    with ScreenReader(app) as orca:
        app.start()
        orca.hear("Grid image")
        visited = ["Grid"]
        # Orca skips a control that has lost the focus, so each is heard before the next Tab
        while visited[-1] != "Main Menu":
            app.key("Tab")
            visited.append(app.until(lambda: (name := app.focused()) != visited[-1] and name))
            orca.hear(f"^{re.escape(visited[-1])}")
        assert {"Lasso", "Zoom In", "Speed", "Edges", "Start"} <= set(visited)
        assert "Speed horizontal slider 10." in orca.everything()
        assert not re.search("Gtk|Adw", " ".join(orca.everything()))
