# SPDX-License-Identifier: GPL-3.0-or-later
"""Names, the keyboard, and what must not flash."""

import re
import subprocess

import pyatspi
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

    app.action("preferences")
    app.action("new-tab")
    app.find("Memory Budget")
    check_names(app)
    app.press("Close Preferences")
    app.action("close")
    app.until(lambda: app.tabs() == [])

    for dialog in ("information", "rules", "edit-rule", "export-picture", "save-to-library",
                   "print-worksheet", "make-exercise", "lessons", "help", "soup-lab"):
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
                             for node in (app.find("Grid"), app.row("Start Here"))}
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


def test_b0_does_not_strobe(app):
    """Under this rule the whole background is born at one step and dies at the next."""
    def look():
        """The brightness of the grid, and a digest of its pixels."""
        box = app.extents("Grid")
        app.screenshot(app.home / "shot.png")
        mean, digest = subprocess.check_output(
            ["convert", app.home / "shot.png", "-crop",
             f"{box.width}x{box.height // 2}+{box.x}+{box.y + box.height // 4}", "+repage",
             "-format", "%[fx:mean] %#", "info:"]).split()
        return float(mean), digest

    app.preferences(cell_look="'classic'")
    app.open("x = 3, y = 1, rule = B0/S\n3o!\n")
    shown = app.until(lambda: (frame := look())[0] > 0.85 and frame == look() and frame,
                      "the first frame")
    for _ in range(2):
        app.action("step")
        shown = app.until(lambda: (frame := look()) != shown and frame, "the next frame")
        assert shown[0] > 0.85
