# SPDX-License-Identifier: GPL-3.0-or-later
"""Printing, through GTK's own dialog and its Print to File."""

import re
import zlib

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"


def ask(app):
    app.open(GLIDER, **app.CLIPBOARD)
    app.action("print-worksheet")
    app.until(lambda: app.title() == "Print")


def test_a_worksheet_is_printed(app):
    ask(app)
    app.click("Print to File")
    app.press("Print")
    output = app.home / "output.pdf"
    app.until(lambda: output.exists() and output.read_bytes().endswith(b"%%EOF\n"))
    pdf = output.read_bytes()
    for packed in re.findall(rb"/ObjStm.*?stream\n(.*?)endstream", pdf, re.S):
        pdf += zlib.decompressobj().decompress(packed)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 2


def test_the_app_quits_with_the_dialog_open(app):
    ask(app)
    app.quit()
