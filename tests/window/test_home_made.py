# SPDX-License-Identifier: GPL-3.0-or-later
"""Files with several patterns, doubtful ones, and images."""

import re
import subprocess

TWO = "#N Row\nx = 3, y = 1\n3o!\n\n#N Square\nx = 2, y = 2\n2o$2o!\n"


def test_a_file_with_several_patterns_offers_them_and_is_not_saved_over(app):
    file = app.write("both.rle", TWO)
    app.start(file, **app.CLIPBOARD)
    app.find("2 patterns · both.rle")
    app.click("Square")
    app.find("Population 4")
    app.until(lambda: app.title() == "Square")
    app.action("save")
    app.until(lambda: app.title() == "Save Pattern")
    assert file.read_text() == TWO


def test_what_is_left_out_is_told(app):
    app.open("x = 3, y = 1\n3o!\n[[ PASTE 3o! 0 4 ]]\n")
    app.find(re.compile("LifeViewer script adds cells"))


def draw_glider(app):
    image = app.home / "glider.png"
    subprocess.run(["convert", app.write("glider.pbm", "P1 4 3 0 1 0 0 0 0 1 0 1 1 1 0"),
                    "-scale", "1000%", image], check=True)
    return image


def test_an_image_opens_as_cells(app):
    app.start(draw_glider(app))
    app.find("5 live cells")
    app.press("Light Is Live")
    app.find("7 live cells")
    app.press("Use")
    app.find("Population 7")


def test_an_image_pastes_as_cells(app):
    app.start(**app.CLIPBOARD)
    app.offer = subprocess.Popen(
        ["xclip", "-quiet", "-selection", "clipboard", "-t", "image/png", draw_glider(app)],
        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    app.until(lambda: b"image/png" in subprocess.run(
        ["xclip", "-o", "-selection", "clipboard", "-t", "TARGETS"], capture_output=True).stdout)
    app.click("Grid", button=3)
    app.key("ctrl+shift+v")
    app.find("5 live cells")
    app.press("Use")
    app.find("Population 5")


def test_a_gun_gets_a_verdict(app):
    app.start()
    app.action("search")
    app.find("Search patterns", test=app.has_focus)
    app.type("gosper\n")
    app.find("Gun, period 30")


def test_the_key_claims_nothing_when_zoomed_out(app):
    app.open("x = 900, y = 1\n900o!\n")
    app.action("explain")
    app.find("Numbers count live neighbours")
    app.action("zoom-fit")
    app.find("Zoom in to see what each cell will do")
    app.press("Zoom In to See Neighbour Counts")
    app.find("Numbers count live neighbours")
