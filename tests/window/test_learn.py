# SPDX-License-Identifier: GPL-3.0-or-later
"""Lessons, the cards of the rules, predicting, presenting and worksheets."""

import re

BLINKER = "#N Blinker\nx = 3, y = 1\n3o!\n"


def toggle(app, x, y):
    app.key("ctrl+shift+g")
    app.find("Column and row", test=app.has_focus)
    app.type(f"{x}, {y}\n")
    app.find("Grid", test=app.has_focus)
    app.key("Return")


def test_a_lesson_is_failed_solved_and_remembered(app):
    app.start()
    app.press("Learn to Play")
    app.find("Lesson 1 of 8: Keep a cell alive")
    app.press("Check")
    app.find("Not yet: it has too few neighbours.")
    app.press("Hint")
    app.find(re.compile("^Each cell has eight"))
    toggle(app, 1, 0)
    toggle(app, 0, 1)
    app.find("Population 3")
    app.press("Check")
    app.find("Will survive")
    app.press("Next Lesson")
    app.find("Lesson 2 of 8: Cause a birth")
    app.find("Population 2")
    app.quit()
    app.start()
    app.action("learn")
    app.find("Lesson 2 of 8: Cause a birth")


def test_a_lesson_keeps_the_verdict_back(app):
    app.preferences(lessons_done="uint32 2")
    app.start()
    app.action("learn")
    app.find("Lesson 3 of 8: Crowd a cell out")
    app.action("inspector")
    app.find("Still life")
    app.action("inspector")
    app.gone("Still life")
    app.press("End the Lessons")
    app.find("Still life")


def test_lessons_leave_a_pattern_its_tab(app):
    app.open(BLINKER)
    app.action("learn")
    app.until(lambda: app.tabs() == ["Blinker", "Keep a cell alive"])


def test_a_rule_is_tried_on_the_grid(app):
    app.start()
    app.press("Rules")
    app.press("Try It")
    app.find("Population 2")
    app.find("Will die")


def test_a_prediction(app):
    app.open(BLINKER)
    app.find("Oscillator, period 2")
    app.action("predict")
    app.gone("Oscillator, period 2")
    app.until(lambda: app.title() == "Predict")
    for cell in (0, 0), (1, 1), (1, 0):
        toggle(app, *cell)
    app.key("Right")
    app.until(lambda: app.find("Grid").description.startswith("Column 2"))
    app.press("Check")
    app.find(re.compile("Right: 2 .* Wrong: 1 .* Missed: 2"))
    app.until(lambda: "dies" in app.find("Grid").description)
    app.find("Population 3")
    app.press("Next Step")
    app.find(re.compile("^Click each cell"))
    app.press("Stop Predicting")
    app.until(lambda: app.title() == "Blinker")


def test_presenting(app):
    app.open(BLINKER)
    app.key("F11")
    app.gone("Main Menu")
    app.gone("Pattern library")
    app.press("Show Next")
    app.find("One step later")
    app.key("period")
    app.find("Generation 1")
    app.key("Escape")
    app.find("Main Menu")
    app.find("Pattern library")
    app.gone("One step later")
