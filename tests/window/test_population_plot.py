# SPDX-License-Identifier: GPL-3.0-or-later
"""The population plot."""

import re


def test_plotting_a_jump_and_saving_it(app):
    app.open("x = 3, y = 3\nb2o$2o$bo!\n", **app.CLIPBOARD)
    app.action("population-plot")
    app.find("Nothing to Plot Yet")
    app.until(lambda: app.title() == "Population Plot")
    app.key("Escape")
    app.gone("Nothing to Plot Yet")

    app.go_to("1200")
    app.find("Generation 1,200")
    app.action("population-plot")
    app.find("5 to 319 cells")
    app.gone("Counting…")
    app.find("Population by generation")
    app.click(re.compile("Log scale"))
    path = app.home / "r.csv"
    app.press(re.compile("Save as CSV"))
    app.choose_file("Save Populations", path)
    app.find("Populations saved")
    lines = path.read_text().splitlines()
    assert len(lines) == 1202
    assert (lines[0], lines[1], lines[822]) == ("generation,population", "0,5", "821,319")
