# SPDX-License-Identifier: GPL-3.0-or-later
"""What earlier releases stored and offered, from files that they wrote."""

import re
import shutil

from driver import HERE


def restore_home(app, home):
    for name, place in (("state", ".local/state"), ("data", ".local/share"), ("config", ".config")):
        shutil.copytree(home / name, app.home / place, dirs_exist_ok=True)


def test_what_release_1_stored_opens_whole(app):
    """Release 1.0 wrote these files. Only the folder in File= has been changed since."""
    restore_home(app, HERE / "release-1")
    app.start()
    app.until(lambda: app.tabs() == ["• Précieux", "• Untitled"])
    app.find("Population 7")
    app.key("ctrl+Page_Up")
    for name in ("flier.rle · Zoë", "Generation 7", "Population 5", "Rule B36/S23"):
        app.find(name)
    for generation, population in ((4, 6), (0, 5)):
        app.action("reset")
        app.find(f"Generation {generation}")
        app.find(f"Population {population}")

    app.action("new-tab")
    app.action("preferences")
    app.until(lambda: [app.value(name) for name in ("Width", "Height", "Random Density",
                                                    "Memory Budget")] == [48, 30, 20, 512])
    app.action("search")
    app.type("cieux\n")
    app.until(lambda: app.title() == "Précieux")
    app.find("Population 5")


def test_what_release_1_1_stored_opens_whole(app):
    """Release 1.1 wrote these files. Only the folder in File= has been changed since."""
    restore_home(app, HERE / "release-1.1/home")
    app.start()
    for name in ("Generation 2", "Population 14", "Rule Spread"):
        app.find(name)
    for generation, population in ((1, 6), (0, 1)):
        app.action("reset")
        app.find(f"Generation {generation}")
        app.find(f"Population {population}")

    app.action("search")
    app.type("Sprout\n")
    app.until(lambda: app.title() == "Sprout")
    app.action("step")
    app.find("Population 5")

    app.action("learn")
    app.find("Lesson 2 of 9: Cause a birth")
    app.action("soup-lab")
    app.find(re.compile("^628 soups · "))
    assert app.find("Block").description.startswith("4,123×")


def test_a_rule_that_release_1_1_added_is_found(app):
    restore_home(app, HERE / "release-1.1/home")
    shutil.rmtree(app.home / ".local/state")
    app.open("x = 5, y = 1, rule = Fade\no2b2o!\n")
    app.action("step")
    app.find("Population 2")


def test_the_actions_of_release_1_1_remain(app):
    """Each line is a name and the type of its parameter, as that release listed them."""
    app.start()
    lines = (HERE / "release-1.1/actions.tsv").read_text().splitlines()
    offered = {f"{name}\t{parameter}" for name, parameter in app.list_actions().items()}
    assert len(lines) > 70 and not set(lines) - offered, set(lines) - offered
