# SPDX-License-Identifier: GPL-3.0-or-later
"""The Soup Lab."""

import re

HAUL = ".local/share/game-of-life/soups/B3%2FS23-C1.haul"
# Soup 1 of this root leaves a tub
KEPT = ("@ROOT k_test\n@RULE b3s23\n@SYMMETRY C1\n@NUM_SOUPS 2\n@NUM_OBJECTS 1\n"
        "@CENSUS TABLE\nxs4_252 1\n@SAMPLE_SOUPIDS\nxs4_252 1\n")


def test_a_collection_is_opened_and_grows(app):
    haul = app.write(HAUL, KEPT)
    app.start()
    app.action("soup-lab")
    app.find("2 soups under B3/S23")
    app.click("Tub")
    app.find("• k_test1")
    app.press("Search")
    app.find("Block")
    app.press("Pause")
    assert int(re.search(r"@RANGES 0 (\d+)", haul.read_text())[1]) > 2


def test_a_damaged_collection_is_left_alone(app):
    haul = app.write(HAUL, KEPT[:-40])
    app.start()
    app.action("soup-lab")
    app.find(re.compile("damaged"))
    app.press("Search")
    app.find("Search")
    assert haul.read_text() == KEPT[:-40]
