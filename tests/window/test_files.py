# SPDX-License-Identifier: GPL-3.0-or-later
"""Opening, saving and closing, with their questions and errors."""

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


def test_a_changed_file_is_not_replaced_or_closed_unasked(app):
    app.open(GLIDER)
    app.action("flip-vertical")
    app.action("open-recent", repr(app.write("other.rle", "x = 1, y = 1\no!\n").as_uri()))
    app.press("Cancel")
    app.gone("Save Changes?")
    app.find("Population 5")
    app.action("close")
    app.press("Save")
    app.wait_for_exit()
    assert "3o$2bo$bo!" in (app.home / "pattern.rle").read_text()


def test_each_file_gets_a_window(app):
    app.start(app.write("one.rle", "x = 1, y = 1\no!\n"), app.write("two.cells", "OO\n"))
    app.find("Population 1")
    app.find("Population 2")
    app.key("ctrl+q")
    app.wait_for_exit()
