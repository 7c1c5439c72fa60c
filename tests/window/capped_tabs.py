# SPDX-License-Identifier: GPL-3.0-or-later
"""Large tabs under a real cap on memory. Too slow for every run, and not for a sanitiser."""

from test_lost_work import fill_memory_with_tabs


def test_tabs_under_a_cap_of_3_gib(app):
    app.wrapper = ["prlimit", f"--as={3 << 30}"]
    fill_memory_with_tabs(app, 220)
