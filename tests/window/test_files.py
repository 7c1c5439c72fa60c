# SPDX-License-Identifier: GPL-3.0-or-later
"""Opening and saving, with their questions and errors."""

import os
import re

GLIDER = "#N <b>Tom & Zoë</b>\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n"


def test_a_bad_file_changes_nothing(app):
    app.open(GLIDER, **app.CLIPBOARD)
    app.find("<b>Tom & Zoë</b>")
    app.key("ctrl+o")
    bad = app.write("bad.rle", "#C Fine so far\nx = 3, y = 1, rule = B9\n")
    app.choose_file("Open Pattern", bad)
    app.find(re.compile("^bad.rle:2: "))
    app.press("Close")
    app.find("Population 5")


def test_saving_asks_before_anything_is_lost(app):
    app.open(GLIDER, **app.CLIPBOARD)
    file = app.home / "pattern.rle"
    app.action("flip-vertical")
    app.until(lambda: app.title().startswith("•"))
    file.write_text("x = 1, y = 1\no!\n")
    os.utime(file, (1, 1))
    app.action("save")
    app.find("File Changed on Disk")
    assert file.read_text() == "x = 1, y = 1\no!\n"
    app.press("Replace")
    app.until(lambda: "3o$2bo$bo!" in file.read_text())

    app.action("save-as")
    app.choose_file("Save Pattern", app.home / "plain.cells")
    app.find(re.compile("cannot hold.*rule"))
    assert not (app.home / "plain.cells").exists()
    app.press("Save Anyway")
    app.until((app.home / "plain.cells").exists)
