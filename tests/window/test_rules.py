# SPDX-License-Identifier: GPL-3.0-or-later
"""The Rules dialog, the logic gates and the rule editor."""

import re

import pyatspi


def type_rule(app, text):
    app.find("Rule as text", test=lambda node: "EditableText" in node.get_interfaces()
             ).queryEditableText().setTextContents(text)


def test_nand_gate(app):
    app.start()
    app.key("F1")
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
