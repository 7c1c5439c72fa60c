# SPDX-License-Identifier: GPL-3.0-or-later
"""The Rules dialog, the logic gates and the rule editor."""

import re

import pyatspi


def type_rule(app, text):
    app.find("Rule as text", test=lambda node: "EditableText" in node.get_interfaces()
             ).queryEditableText().setTextContents(text)


def test_nand_gate(app):
    app.start()
    app.key("r")
    app.find("Underpopulation")
    assert app.lookup(re.compile("Another rule")) is None
    app.click("Life Computes")
    app.press("Try the NAND gate")
    app.gone("Life Computes")
    app.find("Output: on")
    app.set_value("Speed", 11)
    app.press("Input A")
    app.press("Input B")
    app.find("Output: off")
    app.press("Input A")
    app.find("Output: on")
    app.press("Clear")
    app.gone("Input A")


def test_rule_editor(app):
    app.start()
    app.action("edit-rule")
    app.press("Born with 6 neighbours")
    app.find(re.compile("comes alive with 3 or 6 neighbours. A live cell survives with 2 or 3"))
    app.find("HighLife")
    type_rule(app, "B39/S23")
    app.find(re.compile("so 9 cannot occur"))
    assert not app.find("Apply").getState().contains(pyatspi.STATE_SENSITIVE)
    type_rule(app, "tlife")
    app.find(re.compile("depends on where its live neighbours are"))
    type_rule(app, "LifeHistory")
    app.press("Born with 3 neighbours")
    app.find(re.compile("No cell is ever born.*leaves a mark"))
    type_rule(app, "B2/S/4H:T30,20")
    app.find(re.compile("No live cell survives. Only six neighbours.*takes 2 generations"))
    app.press("Survives with 1 neighbour")
    app.find(re.compile("survives with exactly 1 neighbour. Only six.*takes 2 generations"))
    app.press("Apply")
    app.until(lambda: (app.value("Width"), app.value("Height")) == (30, 20))
    app.action("rules")
    app.find(re.compile("Another rule is in force: .*H"))
    app.press("Change Rule…")
    type_rule(app, "Life")
    app.press("Apply")
    app.find(re.compile("B3/S23$"))
    assert (app.value("Width"), app.value("Height")) == (30, 20)


SPREAD = ("@RULE Spread\n@TABLE\nn_states:3\n"
          "neighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\n")


def test_an_opened_rule_file_serves_patterns_and_outlives_its_file(app):
    app.start(app.write("Spread.rule", SPREAD))
    app.find("Added the rule “Spread”")
    (app.home / "Spread.rule").unlink()
    app.quit()
    app.open("x = 1, y = 1, rule = Spread\nA!\n")
    app.action("step")
    app.find("Population 5")
    app.action("select-all")
    app.action("rotate-clockwise")
    app.quit()
    for installed in app.home.rglob("Spread.rule"):
        installed.unlink()
    app.start()
    app.find("Your unsaved work is back")
    app.find("Population 5")


def test_a_bad_rule_file_is_not_added(app):
    app.start(app.write("Spread.rule", SPREAD + "0,1\n"))
    app.find(re.compile("Spread.rule:7: too few entries"))
    assert len(list(app.home.rglob("Spread.rule"))) == 1
