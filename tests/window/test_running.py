# SPDX-License-Identifier: GPL-3.0-or-later
"""Starting, stepping and jumping, and the settings of the bottom bar."""

import re

from driver import SOURCE

R_PENTOMINO = "x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n"


def test_first_launch_runs_steps_and_clears(app):
    app.start()
    app.find("Generation 0")
    assert (app.value("Width"), app.value("Height")) == (64, 40)
    app.find("10/s")
    app.press("Step")
    app.find("Generation 1")
    app.key("period", "period", "comma")
    app.find("Generation 2")
    app.key("plus")
    app.gone("10/s")
    app.press("Start")
    app.find(re.compile(r"^Generation \d\d"))
    app.key("space")
    app.find("Start")
    app.key("ctrl+r")
    app.find("Generation 0")
    app.press("Step")
    app.press("Clear")
    app.find("Population 0")
    app.find("Generation 0")
    app.press("Random")
    app.find(re.compile(r"^Population ([789]|1,0)\d\d$"))  # 35% of 2,560 cells


def test_a_run_stops_when_all_cells_have_died(app):
    app.open("x = 3, y = 3\no$bo$2bo!\n")
    app.key("space")
    app.find(re.compile("All cells have died"))
    app.find("Start")
    app.find("Generation 2")
    app.action("random")
    app.gone("Population 0")
    assert app.lookup(re.compile("All cells have died")) is None


def test_go_to_generation(app):
    app.open(R_PENTOMINO)
    app.go_to("1,103")
    app.find("Generation 1,103")
    app.find("Population 116")
    app.go_to("-1103")
    app.find("Population 5")
    app.go_to("soon")
    app.find(re.compile("“soon”"))
    app.find("Generation 0")


def test_the_gosper_gun_far_ahead(app):
    app.open((SOURCE / "patterns/guns/gosper-glider-gun.rle").read_text())
    app.go_to("1e6")
    app.find("Population 166,713")
    app.go_to("1e18")
    app.press("Population 1.667 × 10¹⁷")
    app.until(lambda: app.clipboard() == "166666666666666713")


def test_a_jump_can_be_cancelled(app):
    app.open("x = 0, y = 0, rule = B2/S:T201,203\n!\n")  # A soup under Seeds never settles
    app.action("random")
    app.gone("Population 0")
    app.go_to("1e15")
    app.find(re.compile("^Generation [1-9]"))
    app.press("Cancel")
    app.until(lambda: not app.enabled("cancel"))
    app.find(re.compile(r"^Generation [1-9][\d,]{,14}$"))


def test_shrinking_the_grid_loses_no_cell(app):
    app.open("x = 20, y = 1, rule = B3/S23:T30,30\n20o!\n")
    app.set_value("Width", 10)
    app.find("Population 10")
    app.find(re.compile("10 .*cells"))
    app.set_value("Width", 30)
    app.find("Population 20")
    app.set_value("Width", 6)
    app.press("Undo")
    app.find("Population 20")
    assert app.value("Width") == 30
