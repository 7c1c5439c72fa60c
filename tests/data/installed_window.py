# SPDX-License-Identifier: GPL-3.0-or-later
"""The window's share of check-install. Nothing in the environment points to the prefix."""

import re

from driver import SOURCE

GUN = SOURCE / "patterns/guns/gosper-glider-gun.rle"


def start(app, *args, **env):
    del app.env["GSETTINGS_SCHEMA_DIR"]
    app.start(*args, **env)


def run_gun(app):
    app.find("Population 36")
    app.press("Start")
    app.find(re.compile("^Generation [1-9]"))


def test_gun_from_the_sidebar(app):
    start(app)
    app.key("ctrl+f")
    app.type("gosper p30 gun")
    app.gone("Glider", app.find("Pattern library"))
    app.row("Gosper glider gun")
    app.key("Return")
    run_gun(app)


def test_gun_from_a_file(app):
    start(app, app.write("gun.rle", GUN.read_text()))
    run_gun(app)


def test_german(app):
    start(app, LANGUAGE="de")
    app.find("Gitter")
