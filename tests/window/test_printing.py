# SPDX-License-Identifier: GPL-3.0-or-later
"""Printing, through GTK's own dialog and its Print to File."""

import re
import zlib

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"


def ask(app):
    app.open(GLIDER, **app.CLIPBOARD)
    app.action("print-worksheet")
    app.find("Page 2 of 2")
    app.press("Print…")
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


def test_the_first_screen_makes_a_worksheet_and_the_choices_stay(app):
    app.start()
    app.action("print-worksheet")
    app.find("Page 2 of 2")
    app.set_value("Steps", 7)
    app.find("Page 4 of 4")
    app.key("Escape")
    app.until(lambda: app.root.childCount == 1)
    app.quit()
    app.start()
    app.key("ctrl+p")
    app.find("Page 4 of 4")


def test_what_is_too_large_for_a_worksheet_says_so(app):
    app.open("x = 60, y = 1\n60o!\n")
    app.action("print-worksheet")
    app.find(re.compile("at most 40 cells wide"))
