# SPDX-License-Identifier: GPL-3.0-or-later
"""The pattern library."""

import re


def test_picking_and_stamping(app):
    app.start()
    app.click(app.row("Glider"))
    app.find("Population 5")
    app.drag((app.row("Blinker"), 0, 0), ("Grid", 150, 120), until="Place")
    app.press("Place")
    app.find("Population 8")

    app.key("ctrl+f")
    app.type("gosper p30 gun")
    app.gone("Glider", app.find("Pattern library"))
    app.row("Gosper glider gun")
    app.key("Return")
    app.find("Population 36")
    app.find(re.compile("grid is now endless"))
    app.key("space")
    app.find("Stop")
    app.find(re.compile("^Generation [1-9]"))


def test_a_part_is_added_without_its_glider(app):
    app.start()
    app.key("ctrl+f")
    app.type("snark")
    app.click(app.row("Snark"))
    app.find("Population 54")
    app.action("clear")
    app.find("Population 0")
    app.drag((app.row("Snark"), 0, 0), ("Grid", 0, 0), until="Place")
    app.press("Place")
    app.find("Population 49")


def test_my_patterns(app):
    def saved(folder="game-of-life"):
        return sorted(file.stem for file in (app.home / ".local/share" / folder).rglob("*.rle"))

    def name_it(name):
        app.find("Name", test=app.has_focus)
        app.type(name + "\n")
        app.until(lambda: saved() == [name])

    def choose(key):
        app.click(app.row(re.compile("^Mine")), button=3)
        # The newest GTK gives menu items no name
        app.find(re.compile(""), app.find("Pattern library"),
                 lambda node: node.getRoleName() == "menu item")
        app.key(key)

    app.open("x = 3, y = 1\n3o!\n")
    app.key("ctrl+d")
    name_it("Mine & yours")
    choose("r")
    name_it("Mine alone")
    choose("m")
    app.until(lambda: saved() == [] and saved("Trash") == ["Mine alone"])
    app.press("Undo")
    app.until(lambda: saved() == ["Mine alone"])


def test_an_added_folder_is_searched(app):
    for number in range(300):
        app.write(f"collection/{number}.rle",
                  f"#N Row {number}\n#O Maker{number}x\nx = 9, y = 1\n9o!")
    app.preferences(pattern_folders=[(app.home / "collection").as_uri()])
    app.start()
    app.key("ctrl+f")
    app.type("maker217x")
    app.row("Row 217")
    app.key("Return")
    app.find("Population 9")
