# SPDX-License-Identifier: GPL-3.0-or-later
"""Remakes docs/screenshots:

tests/window/run.py BUILD/src/ui/game-of-life tests/window/screenshots.py
"""

import re
import subprocess
import time

from driver import SOURCE, xdotool
from test_workbench import float_at


def start(app, *args, **env):
    app.gtk_settings("gtk-decoration-layout=:close", "gtk-xft-hintstyle=hintslight")
    app.start(*args, **env)


def pick(app, group, name):
    app.click(app.row("Start Here"))
    app.gone("Glider", app.find("Pattern library"))
    app.click(app.row(group))
    app.click(app.row(name))
    app.until(lambda: app.title() == name)


def step(app, count):
    """Slowly enough for each generation to be drawn, and so to leave its trail."""
    for _ in range(count):
        app.action("step")
        time.sleep(0.06)


def save(app, name, size=(1100, 720)):
    """Adds the round corners and the shadow that a compositor would."""
    shot = app.home / "shot.png"
    time.sleep(1)
    app.screenshot(shot)
    subprocess.run(
        ["convert", shot, "(", "+clone", "-evaluate", "set", "0", "-fill", "white", "-draw",
         f"roundrectangle 0,0 {size[0] - 1},{size[1] - 1} 12,12", ")", "-alpha", "off",
         "-compose", "CopyOpacity", "-composite",
         "-compose", "Over", "(", "+clone", "-background", "black", "-shadow",
         "35x8+0+3", ")", "+swap", "-background", "none", "-layers", "merge", "+repage", "-strip",
         "-depth", "8", "-quality", "90", SOURCE / "docs/screenshots" / name], check=True)


def put_pointer_away():
    xdotool("mousemove", 0, 0)


def test_main(app):
    start(app)
    pick(app, "Guns", "Gosper glider gun")
    app.drag(("Grid", 0, 0), ("Grid", -90, -165), button=2)
    step(app, 131)
    put_pointer_away()
    save(app, "main.png")


def test_inspector(app):
    start(app, ADW_DEBUG_COLOR_SCHEME="prefer-dark")
    pick(app, "Methuselahs", "R-pentomino")
    app.action("sidebar")
    app.action("inspector")
    app.go_to("1,072")
    app.find("Generation 1,072")
    xdotool("key", "bracketleft", "bracketleft", "bracketleft")
    app.drag(("Grid", 0, 0), ("Grid", -40, -30), button=2)
    step(app, 31)
    app.gone(re.compile("^The grid is now endless"))
    put_pointer_away()
    save(app, "inspector.png")


def test_explain(app):
    start(app, app.write("Glider and beacon.rle", "x = 10, y = 5, rule = B3/S23:T16,10\n"
                                                  "6b2o$6b2o$bo6b2o$2bo5b2o$3o!\n"))
    app.find("Population 13")
    app.action("explain")
    app.find("Will die")
    app.point("Grid", -160, 25)
    save(app, "explain.png")


def test_gates(app):
    start(app)
    app.action("sidebar")
    app.action("open-gate", "uint32 3")
    app.press("Input A")
    app.action("zoom-in")
    app.drag(("Grid", 0, 0), ("Grid", 0, 24), button=2)
    time.sleep(5)
    put_pointer_away()
    save(app, "gates.png")


def test_placements(app):
    glider = "x = 3, y = 3\nbo$2bo$3o!\n"
    start(app, app.write("Glider.rle", glider))
    float_at(app, glider, 6, 6)
    app.key("g")
    app.find("Filter by what is made")
    app.key("alt+o")
    app.find("26 outcomes")
    put_pointer_away()
    save(app, "placements.png", (660, 600))


def test_lesson(app):
    start(app)
    app.press("Learn to Play")
    time.sleep(1)
    app.click("Grid", 64, 0)
    app.press("Check")
    app.find("Not yet: it has too few neighbours.")
    put_pointer_away()
    save(app, "lesson.png")


def test_soups(app):
    haul = app.write(".local/share/game-of-life/soups/B3%2FS23-D8_1.haul", "")
    subprocess.run([app.program.parents[1] / "cli/game-of-life-cli", "search", "--root", "k_sym",
                    "--symmetry", "D8_1", "--count", "30000", "-o", haul], check=True,
                   stdout=subprocess.DEVNULL)
    start(app)
    app.action("soup-lab")
    app.until(lambda: app.title() == "Soup Lab")
    app.click("No symmetry (C1)")
    time.sleep(0.5)
    app.key("End", *["Up"] * 5, "Return")
    app.press("Search")
    app.find(re.compile(r"^(?!30,000)[\d,]+ soups"))
    app.press("Pause")
    put_pointer_away()
    save(app, "soups.png", (780, 680))
