# SPDX-License-Identifier: GPL-3.0-or-later
"""Building patterns: forecasts, placements, steps and the tools for a selection."""

import random
import re
from pathlib import Path

import pyatspi

PATTERNS = Path(__file__).parents[2] / "patterns"
GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"
EATER = "x = 4, y = 4\n2o$obo$2bo$2b2o!\n"
SNARK = ("x = 19, y = 23\n9b2o$8bobo$2b2o4bo$o2bo2b2ob4o$2obobobobo2bo$3bobobobo$3bobob2o$4bo2$"
         "17b2o$8b2o7bo$8b2o5bobo$15b2o7$5b2o$6bo$3b3o$3bo!\n")
SNARK_CELLS = 49
DIRECTION = "Direction of What Comes Out"
DIRECTIONS = ["Any output"] + [f"Output: {point}" for point in (
    "North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west")]


def float_at(app, rle, x, y):
    app.key("ctrl+shift+g")
    app.find("Column and row", test=app.has_focus)
    app.type(f"{x}, {y}\n")
    app.find("Grid", test=app.has_focus)
    app.set_clipboard(rle)
    app.key("ctrl+v")
    app.find("Place")


def search(app, words, survives=False, turn=True, direction="Any output"):
    """The gallery keeps its options, so only those that differ are changed."""
    app.key("g")
    app.find("Filter by what is made")
    for name, wanted in ("The piece survives", survives), ("Every orientation", turn):
        if is_checked(app, name) != wanted:
            app.click(name, -40)
            app.until(lambda n=name, w=wanted: is_checked(app, n) == w)
    if app.lookup(direction) is None:
        app.click(DIRECTION)
        app.find("Output: West")
        app.key("Home", *["Down"] * DIRECTIONS.index(direction), "Return")
        app.gone("Output: West")
        app.find(direction)
    app.click("Filter by what is made")
    app.type(words)


def find_after_search(app, name):
    """A search may outlast the driver's patience, under a sanitizer or on a busy machine."""
    while app.lookup("Searching…") and not app.lookup(name):
        pass
    return app.find(name)


def choose(app, title):
    """Takes the first card as soon as it has that title, though the search may be going on."""
    name = find_after_search(app, title).name
    app.key("Return")
    app.gone("Filter by what is made")
    return name


def wait_for_all(app):
    find_after_search(app, re.compile(r"\d+ outcomes?"))


def is_checked(app, name):
    box = app.find(name, test=lambda node: node.getRoleName() == "check box")
    return box.getState().contains(pyatspi.STATE_CHECKED)


def test_two_gliders_make_an_eater_through_the_gallery(app):
    app.open(GLIDER, **app.CLIPBOARD)
    float_at(app, GLIDER, 6, 6)
    app.find("Misses everything")
    search(app, "eater")
    wait_for_all(app)
    app.gone("Pond")
    app.click("Eater 1")
    app.find("Population 10")
    app.action("run-until-settled")
    app.find("Population 7")


def test_a_snark_and_an_eater_close_a_gun(app):
    app.open((PATTERNS / "guns/simkin-glider-gun.rle").read_text(), **app.CLIPBOARD)
    float_at(app, SNARK, -15, -32)
    search(app, "gun", survives=True, turn=False)
    wait_for_all(app)
    choose(app, "Gun, period 120")
    app.gone("Place")
    float_at(app, EATER, -40, -10)
    app.key("x")
    search(app, "oscillator", survives=True, turn=False)
    find_after_search(app, "Oscillator, period 120")


def test_four_snarks_close_a_loop(app):
    """Each is dropped roughly on a corner of a square, and the gallery does the rest."""
    app.open(GLIDER, **app.CLIPBOARD)
    for n, (x, y, direction) in enumerate(
            [(30, 30, "South-west"), (-20, 80, "North-west"), (-70, 30, "North-east")], 1):
        float_at(app, SNARK, x, y)
        search(app, "glider", survives=True, direction=f"Output: {direction}")
        choose(app, "Glider")
        app.find(f"Population {5 + n * SNARK_CELLS}")
    float_at(app, SNARK, -20, -20)
    search(app, "oscillator", survives=True)
    loop = choose(app, re.compile(r"Oscillator, period \d+"))
    app.find(f"Population {5 + 4 * SNARK_CELLS}")
    period = int(loop.split()[-1])
    app.action("select-all")
    start = app.copy_cells()
    app.go_to(str(period))
    app.find(f"Generation {period}")
    app.action("select-all")
    assert app.copy_cells() == start


def test_the_ways_behind_a_card_are_stepped_through(app):
    app.open(GLIDER, **app.CLIPBOARD)
    float_at(app, GLIDER, 6, 6)
    search(app, "blinker")
    wait_for_all(app)
    choose(app, "Blinker")
    seen = []
    for way in 1, 2, 3, 1:
        app.find(f"Way {way} of 3")
        app.find("Population 10")
        app.action("select-all")
        seen.append(app.copy_cells())
        app.key("Escape")
        app.press("Next Placement")
    assert len(set(seen)) == 3 and seen[0] == seen[3]
    app.find("Way 2 of 3")
    app.key("shift+j")
    app.find("Way 1 of 3")
    app.action("undo")
    app.find("Population 5")
    app.gone("Next Placement")

    app.action("redo")
    app.key("j")
    app.find("Way 2 of 3")
    app.action("run-until-settled")
    app.find("Population 3")
    app.gone("Next Placement")


def test_the_gallery_keeps_its_options_and_puts_the_clean_result_first(app):
    app.open("x = 4, y = 4\nb2o$o2bo$o2bo$b2o!\n", **app.CLIPBOARD)
    float_at(app, GLIDER, -40, 25)
    search(app, "")
    app.key("Escape")
    app.gone("Filter by what is made")
    app.key("g")
    wait_for_all(app)
    assert is_checked(app, "Every orientation") and not is_checked(app, "The piece survives")
    app.type("ship\n")
    app.find("Population 13")
    app.action("run-until-settled")
    app.find("Population 6")


def test_a_placed_piece_keeps_its_marks(app):
    app.open("x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!\n", **app.CLIPBOARD)
    float_at(app, "x = 4, y = 4, rule = LifeHistory\n2C$C.C$2.C$D.2C!\n", 20, 20)
    search(app, "", survives=True, turn=False)
    choose(app, "Makes nothing")
    app.find("Population 13")
    app.action("select-all")
    assert re.search(r"2C\$.*C\.C\$.*C\$.*D\.2C!", app.copy_cells())


def test_a_search_beside_a_soup_says_why_it_is_refused(app):
    dice = random.Random(1)
    rows = ("".join(dice.choices("bo", k=100)) for _ in range(100))
    app.open("x = 100, y = 100\n" + "$\n".join(rows) + "!\n", **app.CLIPBOARD)
    float_at(app, GLIDER, -6, 50)
    search(app, "")
    app.find(re.compile("cells near the piece are still changing"))
    assert app.lookup("0 outcomes") is None


def test_a_forecast_says_what_is_made_and_destroyed(app):
    app.open(GLIDER, **app.CLIPBOARD)
    app.point("Grid", -100, -100)
    float_at(app, EATER, 10, 10)
    app.find(re.compile("^Makes nothing, from generation"))
    app.find("Destroys: Glider · The piece survives")


def test_a_block_that_a_stream_wrecks_is_found(app):
    app.open((Path(__file__).parents[1] / "analysis/machines/gun-debris.rle").read_text())
    app.go_to("2000")
    app.find("Generation 2,000")
    app.action("find-break")
    told = app.find(re.compile(r"At generation \d+ this was damaged for good: Block")).name
    app.find(f"Generation {told.split()[2]}")


def test_a_cell_knocked_out_of_a_gun_is_found(app):
    app.open((PATTERNS / "guns/gosper-glider-gun.rle").read_text())
    app.go_to("300")
    app.find("Generation 300")
    app.key("ctrl+shift+g")
    app.find("Column and row", test=app.has_focus)
    app.type("0, 4\n")
    app.find("Grid", test=app.has_focus)
    app.key("Return")
    app.go_to("+250*2")
    app.find("Generation 800")
    app.action("find-break")
    app.find("At generation 300 it left its cycle of period 30 for a while")
    app.find("Generation 300")
    app.find(re.compile("^1 × 1 · 0 cells"))


def test_a_selection_runs_alone_both_ways(app):
    app.open(GLIDER, **app.CLIPBOARD)
    app.action("select-all")
    app.key(*"nnnn")
    app.find(re.compile("^4 × 4 · 5 cells"))
    assert app.copy_cells() == "bo$2bo$3o!"
    app.key(*"bbbbbbbb")
    app.find(re.compile("^5 × 5 · 5 cells · moved by -1, -1"))
    app.find("Generation 0")


def test_an_exact_step_and_a_new_start(app):
    app.open(GLIDER)
    app.action("set-step")
    app.find("Generations in each step", test=app.has_focus)
    app.type("8^2\n")
    app.find("10/s × 64")
    app.action("step")
    app.action("step")
    app.find("Generation 128")
    app.action("step-back")
    app.find("Generation 64")
    app.action("start-from-here")
    app.find("Generation 0")
    app.action("step-back")
    app.find("This is the start of the run")
    app.action("undo")
    app.find("Generation 64")


def test_paste_modes(app):
    app.open("x = 3, y = 3\n3o$3o$3o!\n", **app.CLIPBOARD)
    app.point("Grid", -100, -100)  # A pointer at rest does not draw the piece to it
    for mode, population in ("xor", 4), ("and", 5), ("copy", 5), ("or", 9):
        float_at(app, GLIDER, 1, 1)
        app.action("paste-mode", f"'{mode}'")
        app.key("Return")
        app.gone("Place")
        app.find(f"Population {population}")
        app.action("undo")


def test_history_tools(app):
    app.open(GLIDER, **app.CLIPBOARD)
    app.action("toggle-history")
    app.go_to("8")
    app.find("Population 15")
    app.action("clear-history")
    app.find("Population 5")
    app.action("select-all")
    app.action("mark")
    app.until(lambda: "3C!" in app.copy_cells())
    app.action("invert")
    app.find("Population 4")


def test_flood_fill(app):
    app.open("x = 5, y = 5\n5o$o3bo$o3bo$o3bo$5o!\n")
    app.key("k")
    app.click("Grid")
    app.find("Population 25")


def test_a_lasso_takes_only_what_it_goes_round(app):
    app.open("x = 9, y = 9\no7bo8$o7bo!\n")
    app.key("l")
    app.trace("Grid", [(-90, -90), (110, -90), (-90, 110)])
    app.find(re.compile("^9 × 9 · 3 cells"))


def test_a_folder_keeps_its_subfolders_and_follows_the_disk(app):
    (app.home / "zoo/ships").mkdir(parents=True)
    app.write("zoo/ships/one.rle", "#C a quokka made it\n" + GLIDER)
    app.write("zoo/ships/one.cells", ".O\n..O\nOOO\n")
    app.preferences(pattern_folders=[(app.home / "zoo").as_uri()])
    app.start()
    app.key("ctrl+f")
    app.type("quokka")
    app.row("zoo/ships")
    app.write("zoo/ships/two.rle", "#C another quokka\n" + EATER)
    app.row("two")
