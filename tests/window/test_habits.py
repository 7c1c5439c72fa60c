# SPDX-License-Identifier: GPL-3.0-or-later
"""What hands really do: held buttons and keys, second thoughts, and walking away."""

import re
import time

from session import IDLE, session_manager

GLIDER = "x = 3, y = 3, rule = B3/S23:T40,30\nbo$2bo$3o!\n"


def point_at_spin_button(app, name, part):
    box = app.extents(app.find(name, test=lambda node: "Value" in node.get_interfaces()))
    app.point_at(box.x + box.width * {"text": 0.15, "minus": 0.55}[part], box.y + box.height / 2)


def type_size(app, name, text):
    point_at_spin_button(app, name, "text")
    app.hold_button(0)
    app.until(lambda: app.focused() != "Grid")
    app.key("ctrl+a", "BackSpace")
    app.type(text)


def test_holding_the_width_button(app):
    app.start()
    app.press("Random")
    point_at_spin_button(app, "Width", "minus")
    app.hold_button(2)
    app.find(re.compile("cut off"))
    assert app.value("Width") < 60


def test_holding_copy(app):
    app.start(**app.CLIPBOARD)
    app.hold_key("ctrl+c", 2)
    app.find("Copied to the clipboard")


def test_presenting_keeps_the_screen_on(app):
    with session_manager(app) as is_inhibited:
        app.start()
        assert not is_inhibited(IDLE)
        app.key("F11")
        app.until(lambda: is_inhibited(IDLE))
        app.key("Escape")
        app.until(lambda: not is_inhibited(IDLE))


def test_a_gate_is_switched_while_it_runs(app):
    app.start()
    app.action("open-gate", "uint32 0")
    app.find("Output: on")
    app.find("Stop")
    app.click(app.find("Input A", test=lambda node: node.getRoleName() != "label"))
    app.set_value("Speed", 11)
    app.find("Output: off")


def test_shift_tab_leaves_the_grid_and_preferences(app):
    app.open(GLIDER)
    app.key("F6")
    app.until(lambda: app.focused() == "Grid")
    app.key("shift+Tab")
    app.until(lambda: app.focused() != "Grid")

    app.action("preferences")
    close = app.find("Close Preferences")
    app.until(lambda: app.has_focus(close) or app.key("shift+Tab"))
    app.key("shift+Tab")
    app.until(lambda: app.focused() == "Grid" or app.key("shift+Tab"))


def place_of_piece(app):
    return app.until(lambda: re.search(r"Pasting .* column (\S+), row (\S+)",
                                       app.find("Grid").description)).groups()


def test_the_keys_and_the_piece_outlast_its_menu(app):
    app.open(GLIDER, **app.CLIPBOARD)
    app.set_clipboard("3o!")
    app.key("ctrl+v")
    app.click("More for the Paste")
    app.until(lambda: app.focused() != "Grid")
    column, row = place_of_piece(app)
    app.key("Escape")
    app.until(lambda: app.focused() == "Grid")
    app.point("Grid", 100, 100)
    app.point("Grid", -100, 120)
    app.key("Down")
    app.until(lambda: place_of_piece(app) == (column, str(int(row) + 1)))
    app.key("Escape")
    app.gone("Place")


def test_going_to_a_generation_from_the_search(app):
    app.open(GLIDER)
    app.key("ctrl+f")
    app.type("gun")
    app.go_to("8")
    app.find("Generation 8")


def test_escape_takes_back_a_typed_size(app):
    app.open(GLIDER)
    type_size(app, "Height", "7")
    app.key("Escape")
    app.until(lambda: app.focused() == "Grid")
    app.key("period")
    app.find("Generation 1")
    assert (app.value("Width"), app.value("Height")) == (40, 30)


def test_a_typed_size_counts_before_any_command(app):
    file = app.home / "pattern.rle"
    app.open(GLIDER)
    type_size(app, "Width", "1,000")
    app.key("ctrl+s")
    app.until(lambda: ":T1000,30" in file.read_text())
    type_size(app, "Width", "12")
    app.click("Random")
    app.until(lambda: app.title() == "• Random soup")
    assert app.value("Width") == 12

    app.key("F6")
    type_size(app, "Height", "6")
    app.click("Grid")
    app.find(re.compile("cut off"))
    for text in ("", "abc"):
        type_size(app, "Height", text + "\n")
        app.until(lambda: app.focused() == "Grid")
        assert app.value("Height") == 6


def test_holding_the_key_that_closes_tabs(app):
    app.open(GLIDER)
    app.draw()  # So that the last tab asks, and the window stays
    app.key(*["ctrl+t"] * 24)
    app.until(lambda: app.enabled("move-tab-to-new-window") and len(app.tabs()) == 25)
    time.sleep(1)  # The tabs have slid open
    app.hold_key("ctrl+w", 1.2)
    app.until(lambda: len(app.tabs()) < 25)
    time.sleep(1)  # The crash came a few frames later


def test_a_menu_that_loses_its_tab_or_dialog_lets_go_of_the_keys(app):
    app.open(GLIDER, **app.CLIPBOARD)
    app.action("new-tab")
    app.action("select-all")
    app.click("More for the Selection")
    app.until(lambda: app.focused() != "Grid")
    app.action("close")
    app.until(lambda: app.title() == "pattern")
    app.key("period")
    app.find("Generation 1")

    app.action("save-to-library")
    entry = app.find("Name", test=app.has_focus)
    closed = app.names()
    app.click(entry, button=3)
    app.until(lambda: app.names() != closed or not app.has_focus(entry))
    app.press("Cancel")
    app.until(lambda: app.title() == "pattern")
    app.key("period")
    app.find("Generation 2")
