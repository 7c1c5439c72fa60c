# SPDX-License-Identifier: GPL-3.0-or-later
"""Work that is out of sight, too large, or on a disk with no room."""

import re

from session import LOGOUT, session_manager

GLIDER = "x = 3, y = 3, rule = B3/S23:T40,30\nbo$2bo$3o!\n"


def draw_and_replace(app, button):
    app.key("F6", *["Right"] * 6, "Return")
    app.until(lambda: app.title().startswith("•"))
    drawn = app.find(re.compile(r"^Population \d")).name
    app.press(button)
    app.gone(drawn)
    return drawn


def test_closing_asks_about_a_file_that_random_replaced(app):
    app.open(GLIDER)
    drawn = draw_and_replace(app, "Random")
    app.key("period", "period")
    app.find("Generation 2")
    app.action("close")
    app.press("Cancel")
    app.gone("Cancel")
    app.find("Generation 2")
    app.action("close")
    app.find("“pattern.rle” has changes that are not saved.")
    app.find(drawn)
    app.press("Save")
    app.wait_for_exit()
    app.start(app.home / "pattern.rle")
    app.find(drawn)


def test_closing_a_tab_asks_about_each_piece_of_work(app):
    app.start()
    app.action("new-tab")
    app.action("open-recent", repr(app.write("one.rle", GLIDER).as_uri()))
    app.find("one.rle")
    draw_and_replace(app, "Clear")
    draw_and_replace(app, "Random")
    app.action("close")
    for name in ("Untitled", "one.rle"):
        app.find(f"“{name}” has changes that are not saved.")
        app.press("Discard")
        app.gone(f"“{name}” has changes that are not saved.")
    app.until(lambda: app.tabs() == [])
    assert (app.home / "one.rle").read_text() == GLIDER
    app.until(lambda: not [*app.home.glob(".local/state/*/unsaved/*")])


def test_a_replaced_file_comes_back_after_quitting(app):
    app.open(GLIDER)
    drawn = draw_and_replace(app, "Clear")
    app.key("ctrl+q")
    app.wait_for_exit()
    app.start()
    app.until(lambda: app.title() == "• pattern")
    app.find(drawn)


def test_work_that_cannot_be_kept_holds_up_quitting_and_logging_out(app):
    obstacle = app.write(".local/state/game-of-life/unsaved", "")
    with session_manager(app) as is_inhibited:
        app.open(GLIDER)
        assert not is_inhibited(LOGOUT)
        draw_and_replace(app, "Random")
        app.until(lambda: is_inhibited(LOGOUT))
        app.key("ctrl+q")
        app.find(re.compile("“pattern.rle” has changes .* could not be kept safe"))
        app.press("Cancel")
        obstacle.unlink()
        app.until(lambda: not is_inhibited(LOGOUT))


def test_endless_notes_are_shown_and_kept(app):
    word = "x" * 1_600_000
    app.open(f"#N {word}\n#O {word}\n#C {word}\n{GLIDER}")
    app.action("information")
    app.click(app.find("Comments", test=lambda node: "EditableText" in node.get_interfaces()))
    app.key("ctrl+Home", "y", "Escape")
    app.gone("Comments")
    app.until(lambda: app.title().startswith("•"))
    app.action("save")
    app.until(lambda: not app.title().startswith("•"))
    notes = (app.home / "pattern.rle").read_text().split("x = 3")[0]
    assert (notes.count("x"), notes.count("y"), notes.isascii()) == (3 * len(word), 1, True)


def fill_memory_with_tabs(app, rows):
    """Each block has a tile to itself, so a small file makes a large pattern."""
    row = "2o126b" * 330
    text = f"x = 42240, y = {128 * rows}\n" + f"{row}${row}127$" * rows + "!\n"
    refusal = re.compile("not enough memory: the open patterns take")
    app.start()
    for number in range(30):
        app.action("open-recent", repr(app.write(f"{number}.rle", text).as_uri()))
        app.until(lambda: app.title() == str(number) or app.lookup(refusal) is not None)
        if app.title() == str(number):
            app.action("rotate-clockwise")
            app.until(lambda: app.title() == f"• {number}" or app.lookup(refusal) is not None)
        if app.lookup(refusal) is not None:
            break
    assert 1 < number < 29
    app.quit()
    app.start()
    app.until(lambda: len(app.tabs()) == number)


def test_tabs_stay_within_the_memory_budget(app):
    app.preferences(memory_budget=64)
    fill_memory_with_tabs(app, 25)
