# SPDX-License-Identifier: GPL-3.0-or-later
"""What hands really do: held buttons and keys, second thoughts, and walking away."""

import re

from session import IDLE, session_manager


def hold_minus(app, name, seconds):
    """The minus is the second button from the right of a spin button."""
    box = app.extents(app.find(name, test=lambda node: "Value" in node.get_interfaces()))
    app.point_at(box.x + box.width - 1.5 * box.height, box.y + box.height / 2)
    app.hold_button(seconds)


def test_holding_the_width_button(app):
    app.start()
    app.press("Random")
    hold_minus(app, "Width", 2)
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
