# SPDX-License-Identifier: GPL-3.0-or-later
"""Searching and closing at awkward moments."""

import os
import re


def test_searching_in_vain_when_scrolled(app):
    app.start()
    app.click(app.row("Glider"), button=5, times=6)
    app.action("search")
    app.type("nothing of the kind")
    app.find("No Patterns Found")


def close(app):
    app.action("close")
    app.wait_for_exit()


def test_closing_in_mid_jump(app):
    app.open("#N Boiling\nx = 3, y = 3, rule = B2/S:T500,500\nb2o$2o$bo!")
    app.go_to("1e15")
    app.find(re.compile(r"^Generation [1-9]"))
    assert app.enabled("cancel")
    close(app)


def test_closing_in_mid_load(app):
    pipe = app.home / "slow.rle"
    os.mkfifo(pipe)
    app.start()
    app.action("open-recent", repr(pipe.as_uri()))
    with pipe.open("w") as stream:
        stream.write("x = 3000, y = 3000\n" + ("ob" * 1500 + "$\n") * 300)
        stream.flush()
        assert app.enabled("cancel")
        close(app)
