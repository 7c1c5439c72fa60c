# SPDX-License-Identifier: GPL-3.0-or-later
"""The keys work wherever the focus was left, and in any layout."""

import subprocess
import time

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"
S_KEY = 39


def test_keys_work_after_a_submenu(app):
    app.open(GLIDER)
    app.find("Spaceship, c/4 diagonal")
    closed = app.names()
    app.key("F10")
    app.until(lambda: app.names() != closed)  # The newest GTK gives a menu's items no names
    app.key("m")
    # The letter is ambiguous until the submenu has slid in
    time.sleep(0.5)
    app.key("u")
    app.gone("Find a Command…")
    app.key("period")
    app.find("Generation 1")


def test_an_empty_search_box_keeps_select_all(app):
    app.open(GLIDER)
    app.key("ctrl+f", "ctrl+a", "F6", "period")
    app.find("Generation 1")
    assert not app.enabled("cut")


def test_shifted_keys_in_a_russian_layout(app):
    subprocess.run(["setxkbmap", "ru,us"], check=True)
    try:
        app.open(GLIDER, **app.CLIPBOARD)
        app.key(f"ctrl+shift+{S_KEY}")
        app.until(lambda: app.title() == "Save Pattern")
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)
