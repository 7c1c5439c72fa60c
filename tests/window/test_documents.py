# SPDX-License-Identifier: GPL-3.0-or-later
"""No file changes unasked, and no work is lost."""

import re

GLIDER = "#N Flier\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"


def test_random_and_clear_leave_the_file(app):
    app.open(GLIDER, **app.CLIPBOARD)
    app.find("pattern.rle")
    for command in ("random", "clear"):
        app.action(command)
        app.gone("pattern.rle")
        app.action("save")
        app.until(lambda: app.title() == "Save Pattern")
        app.key("Escape")
        app.until(lambda: app.title() in ("Untitled", "• Random soup"))
        app.action("undo")
        app.until(lambda: app.title() == "Flier")
    assert (app.home / "pattern.rle").read_text() == GLIDER


def test_saving_a_run_asks_which_generation(app):
    file = app.open(GLIDER).home / "pattern.rle"
    app.action("flip-vertical")
    app.go_to("500")
    app.find("Generation 500")
    app.action("save")
    app.find(re.compile("“pattern.rle”.*replaces the file’s start"))
    app.press("As Edited")
    app.until(lambda: app.title() == "Flier")
    assert "3o$2bo$bo!" in file.read_text() and "Gen=" not in file.read_text()

    app.action("save")
    app.press("This Generation")
    app.until(lambda: "Gen=500" in file.read_text())
    app.until(lambda: app.title() == "Flier")


def test_an_edit_of_a_later_generation_does_not_replace_the_start_unasked(app):
    app.open(GLIDER)
    app.action("step")
    app.find("Generation 1")
    app.action("flip-vertical")
    app.action("close")
    app.find(re.compile("“pattern.rle” has changes"))
    app.press("Save")
    app.find("Replace the File’s Start?")
    assert (app.home / "pattern.rle").read_text() == GLIDER
    app.press("Replace")
    app.wait_for_exit()
    assert "Gen=1" in (app.home / "pattern.rle").read_text()


def test_a_pick_leaves_a_drawing_its_tab(app):
    app.start()
    app.action("clear")
    app.draw()
    app.find("Population 1")
    app.click(app.row("Glider"))
    app.until(lambda: app.tabs() == ["• Untitled", "Glider"])
    app.key("ctrl+q")
    app.wait_for_exit()
    app.start()
    app.find("Population 1")
    app.until(lambda: app.tabs() == [])


def test_logging_out_keeps_a_jump(app):
    app.open(GLIDER)
    app.go_to("1e9")
    app.find("Generation 1,000,000,000")
    app.quit()
    app.start()
    app.find("Generation 1,000,000,000")
    app.action("reset")
    app.find("Generation 0")


def test_logging_out_during_a_question(app):
    app.open(GLIDER)
    app.draw()
    app.until(lambda: app.title() == "• Flier")
    app.action("close")
    app.find("Save Changes?")
    app.quit()
    app.start()
    app.until(lambda: app.title() == "• Flier")
