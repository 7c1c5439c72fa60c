# SPDX-License-Identifier: GPL-3.0-or-later
"""Running backwards, stabilising, comparing and labels."""

import re

# The heads of two eaters, too close to have a tail each. The marks keep their lanes clear.
EATER_HEADS = ("x = 11, y = 6, rule = LifeHistory\n"
               "11D$11D$2D2A3D2A2D$2DA.A.A.A2D$4DA.A4D$3D5.3D!\n")


def copy(app):
    app.set_clipboard("nothing")
    app.key("ctrl+c")
    return app.until(lambda: "!" in (text := app.clipboard()) and text[text.index("x = "):])


def test_a_word_goes_three_generations_back_and_forth(app):
    app.open("x = 0, y = 0\n!\n", **app.CLIPBOARD)
    app.key("t")
    app.find("Text to write in cells", test=app.has_focus)
    app.type("Ada\n")
    app.find("Place")
    app.key("Return")
    app.gone("Place")
    word = copy(app)
    app.key("comma")
    app.press("Find a Past")
    app.find(re.compile(r"^A past of \d+ cells, 3 generations back"))
    app.key("Escape")
    app.find("Look Further")
    back = re.search(r"(\d+) generations back", app.find(re.compile("^A past of")).name)[1]
    app.key("ctrl+a")
    assert copy(app) != word
    app.press("Watch It Appear")
    app.find(f"Generation {back}")
    app.key("ctrl+a")
    assert copy(app) == word

    app.press("Save GIF…")
    app.press("Export…")
    app.choose_file("Save Picture", film := app.home / "ada.gif")
    app.find("Exported “ada.gif”")
    assert film.read_bytes().count(b"\x21\xf9\x04") == int(back) + 1


def test_a_long_name_is_not_cut_off(app):
    app.open("x = 0, y = 0, rule = B3/S23:T64,40\n!\n")
    app.find("Width")
    app.key("t")
    app.find("Text to write in cells", test=app.has_focus)
    app.type("Alexandra Josephine\n")
    app.gone("Width")
    cells = re.search(r"(\d+) cells", app.find(re.compile(r"× \d+ · \d+ cells")).name)[1]
    app.press("Place")
    app.find(f"Population {cells}")


def test_two_eaters_are_welded(app):
    app.open(EATER_HEADS, **app.CLIPBOARD)
    app.key("ctrl+a")
    app.action("stabilise")
    app.find(re.compile(r"^A still life, with \d+ cells added"))
    weld = copy(app)
    assert "11D$11D$" in weld.replace(".", "")
    app.key("period")
    app.find("Generation 1")
    assert copy(app) == weld
    app.key("ctrl+z", "ctrl+z")
    app.gone("Stabilise")


def test_two_tabs_run_in_step(app):
    app.open("#N Blinker\nx = 3, y = 1\n3o!\n", **app.CLIPBOARD)
    app.action("new-tab")
    app.set_clipboard("x = 6, y = 1\n3o2bo!\n")
    app.key("ctrl+shift+v")
    app.find("Population 4")
    app.action("compare-tab")
    app.find("Compared with “Blinker”")
    app.find("1 cell differs")
    app.key("period")
    app.find("No cell differs")
    app.action("compare-generation")
    app.find("Generation to compare with", test=app.has_focus)
    app.type("+1\n")
    app.find("Compared with 1 generation later")
    app.find("4 cells differ")
    app.press("Stop Comparing")
    app.gone("4 cells differ")


def test_labels_are_listed_added_and_removed(app):
    app.open('#C [[ LABEL 900 40 8 "<b>Far</b> & away" ]]\nx = 2, y = 2\n2o$2o!\n', **app.CLIPBOARD)
    app.key("shift+l")
    app.until(lambda: app.title() == "Labels")
    app.click("<b>Far</b> & away")
    app.until(lambda: app.root.childCount == 1)
    app.action("add-label")
    app.find("Text of the label", test=app.has_focus)
    app.type("Mine\n")
    app.action("labels")
    app.find("Mine")
    app.press("Remove the Label")
    app.gone("<b>Far</b> & away")
    app.key("Escape")
    app.until(lambda: app.root.childCount == 1)
    app.key("ctrl+c")
    app.until(lambda: re.search(r'LABEL 900 40 [\d.]+ "Mine"', app.clipboard()))
