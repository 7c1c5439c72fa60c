# SPDX-License-Identifier: GPL-3.0-or-later
"""The Soup Lab, and soups by name."""

import re
import time
from pathlib import Path

import pyatspi
from driver import xdotool
from session import IDLE, session_manager

FOLDER = ".local/share/game-of-life/soups/"
HAUL = FOLDER + "B3%2FS23-C1.haul"
# Soup 1 of this root leaves a tub
KEPT = ("@ROOT k_test\n@RULE b3s23\n@SYMMETRY C1\n@NUM_SOUPS 2\n@NUM_OBJECTS 2\n"
        "@CENSUS TABLE\nxs4_252 1\nmessless_5h 1\n@SAMPLE_SOUPIDS\nxs4_252 1\n")
OLD_HAULS = Path(__file__).resolve().parents[1] / "cli/release-1.1"
COUNTS = re.compile(r"^[\d,]+ soups? · ")


def count_soups(haul):
    return int(re.search(r"@NUM_SOUPS (\d+)", haul.read_text())[1]) if haul.exists() else 0


def open_lab(app, window=1):
    app.action("soup-lab", window=window)
    app.until(lambda: app.title() == "Soup Lab")


def choose(app, drop_down, *keys):
    app.click(drop_down)
    app.find(re.compile("HighLife|Half turn"))
    app.key(*keys, "Return")


def damage(app):
    """Until the search notices, since a save that is under way may replace the file."""
    app.until(lambda: app.write(HAUL, "damaged") and app.lookup("The Collection Cannot Be Read"))


def is_idle(app):
    def ticks():
        with open(f"/proc/{app.process.pid}/stat") as stat:
            return sum(map(int, stat.read().split()[13:15]))
    before = ticks()
    time.sleep(0.5)
    return ticks() == before


def test_a_find_is_opened_and_shown(app):
    app.write(HAUL, KEPT)
    app.start()
    open_lab(app)
    app.find("2 soups · 2 kinds")
    assert app.find("Tub").description == "1× · 1 in 2\nNever changes, 4 cells"
    app.click("Diehard")
    app.find("The collection names no soup for this")
    app.click("Tub")
    app.until(lambda: app.title() == "Tub")
    app.find("Population 4")
    generation = app.find(re.compile("^Its soup makes it by generation")).name.split()[-1]
    app.press("Its Soup")
    app.until(lambda: app.title() == "Tub (soup)")
    app.press("Its Soup")
    app.find("Population 4")
    app.press("Show Where")
    app.press("Skip to It")
    app.find(f"Generation {generation}")
    app.action("undo")
    app.find("Generation 0")
    app.find("Show Where")
    app.action("clear")
    app.gone("Show Where")
    app.action("undo")
    app.find("Show Where")


def test_one_card_stands_for_each_sort_of_note(app):
    app.write(HAUL, KEPT.replace("xs4_252 1", "messless_7h 1"))
    app.start()
    open_lab(app)
    app.find("2 soups · 2 kinds")
    assert "700 steps" in app.find("Diehard").description
    app.gone(re.compile("after 500 steps"))


def test_a_search_is_paused_and_goes_on_after_a_quit(app):
    haul = app.write(HAUL, KEPT)
    app.start()
    open_lab(app)
    app.press("Search")
    app.find("Glider", test=lambda card: card.description.startswith("New"))
    app.press("Pause")
    app.until(lambda: is_idle(app))
    paused = count_soups(haul)
    app.find(re.compile(f"^{paused:,} soups"))
    app.press("Search")
    app.until(lambda: count_soups(haul) > paused)
    app.quit()
    app.start()
    open_lab(app)
    app.find(re.compile(f"^{count_soups(haul):,} soups"))


def test_closing_the_lab_ends_the_search(app):
    app.start()
    open_lab(app)
    app.press("Search")
    app.find(COUNTS)
    app.key("Escape")
    app.until(lambda: is_idle(app))


def test_two_windows_share_one_lab(app):
    app.write(HAUL, KEPT)
    app.start()
    first = xdotool("getactivewindow")
    open_lab(app)
    xdotool("windowactivate", "--sync", first)
    app.key("ctrl+n")
    open_lab(app, window=2)
    assert app.root.childCount == 3
    xdotool("windowactivate", "--sync", first)
    app.key("ctrl+w")
    app.until(lambda: app.root.childCount == 2)
    open_lab(app, window=2)
    app.click("Tub")
    app.until(lambda: app.title() == "Tub")


def test_each_rule_and_symmetry_has_its_collection(app):
    app.start()
    open_lab(app)
    app.press("Search")
    app.find(COUNTS)
    choose(app, "No symmetry (C1)", "Down")
    app.find("Nothing Found Yet")
    choose(app, "Conway’s Life", "End")
    app.until(lambda: app.title() != "Soup Lab")
    app.type("B9/S23\n")
    app.find(re.compile("“B9/S23”"))
    app.type("b38s23\n")
    app.find("Pedestrian Life")
    app.press("Search")
    app.until(lambda: count_soups(app.home / FOLDER / "B38%2FS23-C2_1.haul"))
    assert count_soups(app.home / HAUL)
    app.quit()
    app.start()
    open_lab(app)
    app.find("Half turn (C2_1)")


def test_a_generations_rule_is_searched(app):
    app.open("x = 1, y = 1, rule = 12/34/3\nA!\n")
    open_lab(app)
    app.press("Search")
    app.find("Spaceship")
    app.press("Pause")
    haul = app.home / FOLDER / "12%2F34%2F3-C1.haul"
    assert "@RULE g3b34s12\n" in haul.read_text()
    assert re.search(r"^xq5_699 \d+$", haul.read_text(), re.MULTILINE)


def test_a_rule_that_cannot_be_searched_says_why(app):
    app.open("x = 1, y = 1, rule = WireWorld\nA!\n")
    open_lab(app)
    app.find(re.compile("needs a Life-like or Generations rule"))


def test_a_collection_is_exported(app):
    app.write(HAUL, KEPT)
    app.start(**app.CLIPBOARD)
    open_lab(app)
    app.find("Tub")
    for item, name, text in (("Export as CSV…", "finds.csv", "xs4_252,Tub,1,2,"),
                             ("Export as a Haul…", "haul", "\nxs4_252 1\n")):
        app.until(lambda: app.title() == "Soup Lab")
        app.key("F10")
        time.sleep(0.3)
        app.key(*["Down"] * (name == "haul"), "Return")
        app.choose_file("Export the Collection", app.home / name)
        app.until(lambda: (app.home / name).exists() and text in (app.home / name).read_text())


def test_a_damaged_collection_is_never_written_over(app):
    haul = app.write(HAUL, KEPT[:-50])
    app.start()
    open_lab(app)
    app.find("The Collection Cannot Be Read")
    app.press("Search")
    app.until(lambda: is_idle(app))
    assert haul.read_text() == KEPT[:-50]
    app.press("Set It Aside")
    app.find("Nothing Found Yet")
    assert [file.read_text() for file in haul.parent.iterdir()] == [KEPT[:-50]]
    assert not haul.exists()


def test_a_pasted_name_opens_its_soup(app):
    app.start(**app.CLIPBOARD)
    app.set_clipboard("https://catagolue.hatsya.com/hashsoup/8x32/k_test0/b36s23")
    app.key("ctrl+v")
    app.until(lambda: app.title() == "• k_test0")
    app.find("Rule B36/S23")
    assert app.copy_cells().startswith("b4o5bobo3b2ob2ob4ob3o$")
    app.set_clipboard("k_test0 D9_1")
    app.key("ctrl+shift+v")
    app.find("Could Not Open the Soup")


def test_a_search_keeps_the_computer_awake(app):
    with session_manager(app) as is_inhibited:
        app.start()
        open_lab(app)
        assert not is_inhibited(IDLE)
        for end in lambda: app.press("Pause"), lambda: app.key("Escape"), lambda: damage(app):
            open_lab(app)
            app.press("Search")
            app.until(lambda: is_inhibited(IDLE))
            end()
            app.until(lambda: not is_inhibited(IDLE))


def test_hexagons_have_their_own_symmetries(app):
    for symmetry in "C1", "D8_1":
        app.write(f"{FOLDER}B2o%2FS2m34H-{symmetry}.haul",
                  (OLD_HAULS / f"hexagonal-{symmetry}.haul").read_text())
    app.preferences(soup_symmetry="'D8_1'")
    app.open("x = 1, y = 1, rule = B2o/S2m34H\no!\n")
    open_lab(app)
    app.find(re.compile("^30 soups"))
    app.find("Search", test=lambda node: not node.getState().contains(pyatspi.STATE_SENSITIVE))
    app.click("Four mirrors (D8_1)")
    app.find("Six mirrors (D12)")
    assert not app.lookup("Four mirrors (D8_4)")
    app.key("Home", "Return")
    app.find(re.compile("^120 soups"))
    app.click(re.compile(r"^Period \d+ oscillator"))
    app.until(lambda: app.title().endswith("oscillator"))
    app.find(re.compile("^Its soup makes it by generation"))

    open_lab(app)
    app.press("Search")
    haul = app.home / FOLDER / "B2o%2FS2m34H-C1.haul"
    app.until(lambda: count_soups(haul) > 120)
    assert "@RANGES 0 60\n" in haul.read_text() and "@MERGED k_" in haul.read_text()
