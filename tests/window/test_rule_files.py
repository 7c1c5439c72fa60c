# SPDX-License-Identifier: GPL-3.0-or-later
"""Rule files that are edited while a tab uses them, and ones with awkward names."""

import re
import shutil
import subprocess

from driver import HERE

KEEPS = "@RULE Fade\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n"
DIES = KEEPS + "1,0,0,0,0,0\n"
PATTERN = "x = 3, y = 1, rule = Fade\nobo!\n"
FOLLOWED = "The rule has changed to follow Fade.rule"


def step_to(app, generation, population):
    app.action("step")
    app.find(f"Generation {generation}")
    app.find(f"Population {population}")


def test_a_tab_follows_its_rule_file(app):
    rule = app.write("Fade.rule", KEEPS)
    app.open(PATTERN)
    rule.write_text(KEEPS + "1,0,0,0,0,5\n")
    app.find(re.compile(r"The rule is unchanged.*Fade.rule:6: there is no state 5"))
    step_to(app, 1, 2)
    rule.write_text(DIES)
    app.find(FOLLOWED)
    app.press("Undo")
    app.until(lambda: app.enabled("redo"))
    app.action("redo")
    step_to(app, 2, 0)


def test_an_opened_rule_file_takes_the_place_of_the_own_table(app):
    app.write(".local/share/game-of-life/rules/Fade.rule", DIES)
    app.open(PATTERN + KEEPS)
    told = app.find(re.compile("own table for “Fade” is used, not the different one in .*/Fade"))
    app.until(lambda: app.extents(told).width > 200, "room for the toast")
    step_to(app, 1, 2)

    original = app.write("elsewhere/Fade.rule", KEEPS + "1,0,1,0,0,0\n")
    subprocess.run([app.program, original], env=app.env, check=True)
    app.find(FOLLOWED)
    step_to(app, 2, 2)
    original.write_text("@TABLE\n")
    app.find(re.compile("The rule is unchanged. Fade.rule:1: "))
    original.write_text(DIES)
    app.find(FOLLOWED)
    step_to(app, 3, 0)


def check_work_of_release(app, place):
    """Release 1.1 wrote these files under “My Rule.rule”, and could not read them."""
    shutil.copytree(HERE / "release-1.1" / "unsaved",
                    app.home / ".local/state/game-of-life" / place)
    app.start()
    for name in ("Your unsaved work is back", "Generation 1", "Population 12", "Rule My Rule"):
        app.find(name)


def test_work_under_an_awkward_name_comes_back(app):
    check_work_of_release(app, "unsaved")


def test_so_does_such_work_that_was_set_aside(app):
    check_work_of_release(app, "unreadable")
