# SPDX-License-Identifier: GPL-3.0-or-later
"""Names, the keyboard, the list of shortcuts, and what must not flash."""

import re
import subprocess
from xml.etree import ElementTree

import pyatspi
from driver import SOURCE
from tree import ROLE, STATE

CONTROL = re.compile("button|check box|combo box|slider|switch|menu item|progress bar|^text$|entry")


def controls(app, within=None):
    """Their names, by path."""
    names = dict(app.tree.read(within))
    return {path: names[path] for path, (role,) in zip(names, app.tree.ask(names, ROLE))
            if CONTROL.search(role)}


def check_names(app, within=None):
    """GTK calls a control that has no name by its type."""
    names = app.until(lambda: list(controls(app, within).values()))
    assert not [name for name in names if re.match("$|Gtk|Adw|Life[A-Z]", name)], names


def test_every_control_has_a_name(app):
    app.open("x = 3, y = 1, rule = B2/S/C3\nABA!\n")
    check_names(app, app.row("Glider"))
    app.action("inspector")
    app.action("select-all")
    for name, inside in (("Random Options", "Seed"), ("Generation 0", "Go")):
        app.press(name)
        app.find(inside)
        check_names(app)
        app.key("Escape")
        app.gone(inside)

    for dialog in ("preferences", "information", "rules", "edit-rule", "export-picture",
                   "save-to-library"):
        title = app.title()
        app.action(dialog)
        app.until(lambda: app.root.childCount == 2 and app.title() not in ("", title))
        check_names(app, app.root[1])
        app.key("Escape")
        app.until(lambda: app.root.childCount == 1 and app.title() == title)


def test_tab_reaches_every_control(app):
    app.open("x = 3, y = 3\nb2o$2o$bo!\n")
    app.action("step")
    app.action("select-all")
    app.find("Rotate Clockwise")
    names = controls(app) | {node.path: node.name
                             for node in (app.find("Grid"), app.row("Still Lifes"))}
    wanted = set(names.values()) - {"Minimize", "Maximize", "Close"}

    def focused():
        return [path for path, (state,) in zip(names, app.tree.ask(names, STATE))
                if state and state[0] >> int(pyatspi.STATE_FOCUSED) & 1]

    assert len(wanted) > 30
    for _ in range(2 * len(names)):
        before = focused()
        app.key("Tab")
        app.until(lambda: focused() != before, f"the focus to leave {[*map(names.get, before)]}")
        wanted -= {names[path] for path in focused()}
        if not wanted:
            return
    raise AssertionError(f"Tab did not reach {wanted}")


def test_the_shortcuts_window_lists_the_keys_that_work(app):
    source = (SOURCE / "src/ui/window/life-window-keys.c").read_text()
    bound = {}
    for keys, action in re.findall(r'{ "(\S+)", "(\S+)" }', source):
        bound.setdefault(action, set()).update(keys.split("|"))
    listed = {key for node in ElementTree.parse(SOURCE / "src/ui/window/shortcuts.ui").iter("property")
              if node.get("name") == "accelerator" for key in node.text.split()}

    assert not [action for action, keys in bound.items() if not keys & listed]
    # These belong to the grid and to GTK
    assert listed - set().union(*bound.values()) == {
        "space", "Return", "Left", "Right", "Up", "Down", "<Control>Right", "<Shift>Right", "F10"}


def test_b0_does_not_strobe(app):
    """Under this rule the whole background is born at one step and dies at the next."""
    def brightness():
        app.screenshot(app.home / "shot.png")
        return float(subprocess.check_output(
            ["convert", app.home / "shot.png", "-format", "%[fx:mean]", "info:"]))

    app.preferences(cell_look="'classic'")
    app.open("x = 3, y = 1, rule = B0/S\n3o!\n")
    app.until(lambda: brightness() > 0.85, "the first frame")
    for generation in (1, 2):
        app.action("step")
        app.find(f"Generation {generation}")
        assert brightness() > 0.85
