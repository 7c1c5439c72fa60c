# SPDX-License-Identifier: GPL-3.0-or-later
"""Starting, stepping and jumping."""


def test_first_launch(app):
    app.start()
    app.find("Game of Life")
