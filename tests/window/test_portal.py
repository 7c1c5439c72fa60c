# SPDX-License-Identifier: GPL-3.0-or-later
"""Saving through the file portal, which reports the format menu only with its answer."""

import contextlib
import subprocess
import sys

from driver import HERE

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"


@contextlib.contextmanager
def portal(app, name, menu):
    """A portal whose user types the name, and picks the format whose title holds menu."""
    with subprocess.Popen([sys.executable, HERE / "portal.py", (app.home / name).as_uri(), menu],
                          stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        try:
            yield
        finally:
            process.terminate()


def test_the_format_menu_counts(app):
    with portal(app, "pattern.rle", ".mc"):
        app.open(GLIDER, GDK_DEBUG="portals", **app.CLIPBOARD)
        app.action("save-as")
        app.find("pattern.mc")
    assert (app.home / "pattern.mc").read_text().startswith("[M2]")


def test_a_bare_name_gets_an_extension_and_replaces_nothing_unasked(app):
    other = app.write("mine.rle", "o!")
    with portal(app, "mine", ".rle"):
        app.open(GLIDER, GDK_DEBUG="portals", **app.CLIPBOARD)
        app.action("save-as")
        app.find("Replace the File?")
        assert other.read_text() == "o!"
        app.press("Replace")
        app.until(lambda: "3o!" in other.read_text())
