# SPDX-License-Identifier: GPL-3.0-or-later
"""Lessons, the cards of the rules, predicting, presenting and worksheets."""

import re
import time

import pyatspi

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
    app.find("Lesson 1 of 9: Keep a cell alive")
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
    app.find("Lesson 2 of 9: Cause a birth")
    app.find("Population 2")
    app.press("End the Lessons")
    app.find("Clear")
    app.quit()
    app.start()
    app.action("learn")
    app.find("Lesson 2 of 9: Cause a birth")


def test_a_lesson_is_no_document(app):
    app.start()
    app.press("Learn to Play")
    for name in ("Clear", "Random", "Width", "Lasso", "Search patterns"):
        app.gone(name)
    app.press("Skip")
    app.find("Lesson 2 of 9: Cause a birth")
    toggle(app, 2, 0)
    app.find("Population 3")
    app.action("new-tab")
    app.find("Search patterns")
    app.action("learn")
    app.find("Population 3")
    assert app.tabs() == ["Cause a birth", "Untitled"]
    app.key("ctrl+q")
    app.wait_for_exit()

    app.start()
    app.find("Lesson 2 of 9: Cause a birth")
    app.find("Population 3")
    app.press("Start Over")
    app.find("Population 2")
    app.press("Back")
    app.find("Lesson 1 of 9: Keep a cell alive")
    toggle(app, 1, 0)
    app.find("Population 2")
    app.action("new-tab")
    app.until(lambda: len(app.tabs()) == 2)
    app.key("ctrl+Page_Up", "ctrl+w")
    app.until(lambda: app.tabs() == [] and app.root.childCount == 1)


def test_the_lessons_lead_to_the_challenges(app):
    app.preferences(lessons_done="uint32 7")
    app.start()
    app.press("Learn to Play")
    app.find("Lesson 8 of 9: Switch a gate")
    app.gone("AND gate")
    app.press("Input A")
    app.press("Input B")
    app.until(lambda: app.title() == "Run Life backwards" or app.key("ctrl+Return"))
    app.press("Find a Past")
    app.find(re.compile("^A past of"))
    app.until(lambda: app.key("ctrl+Return") or app.lookup(re.compile("^(Finish|All solved)")))
    app.until(lambda: app.title() == "Lessons and Challenges" or app.key("ctrl+Return"))
    app.find("All solved. Well done!")
    app.until(lambda: app.focused() == "Make a block vanish")
    app.key("Return")
    app.until(lambda: app.title() == "Make a block vanish")
    toggle(app, -2, -1)
    app.key("ctrl+Return")
    app.find(re.compile("^You won! Your score: 1 cell"))
    app.action("lessons")
    app.find(re.compile("! 1 of 15 solved$"))


def test_an_exercise_is_set_answered_and_checked(app):
    task = "Make <b>it</b> still & quiet"
    app.open("x = 2, y = 2\n2o$2o!\n", **app.CLIPBOARD)
    app.action("make-exercise")
    app.find(re.compile("^These cells meet the goal already"))
    app.type(f"Quiet\t{task}")
    app.until(lambda: app.find("Save…").getState().contains(pyatspi.STATE_SENSITIVE))
    app.key("Escape")
    app.until(lambda: app.root.childCount == 1)
    toggle(app, 1, 1)
    app.find("Population 3")
    app.action("make-exercise")
    app.set_value("Most Cells to Change", 1)
    app.press("Save…")
    app.choose_file("Save Pattern", exercise := app.home / "quiet.rle")
    app.find(task)
    app.find("Change at most 1 cell")
    text = exercise.read_text()

    app.action("open-recent", f"'{exercise.as_uri()}'")
    app.press("Check")
    app.find(re.compile("^Not yet"))
    assert len(app.tabs()) == 2
    toggle(app, 1, 1)
    app.find("Population 4")
    app.action("close")
    app.find("The answer was closed without saving")
    app.press("Undo")
    app.find("Population 4")
    app.key("period")
    app.find("Generation 1")
    app.press("Save Answer")
    app.choose_file("Save Pattern", answer := app.home / "answer.rle")
    app.until(answer.exists)
    assert exercise.read_text() == text
    app.action("close")
    app.until(lambda: app.tabs() == [])

    app.action("open-recent", f"'{answer.as_uri()}'")
    app.press("Check")
    app.find("That is right. Well done!")
    app.find(re.compile("^An answer: Start Over"))
    toggle(app, 5, 5)
    app.press("Start Over")
    app.find("Population 3")
    app.key("ctrl+q")
    app.wait_for_exit()
    app.start()
    app.find(task)
    app.gone("Population 5")
    assert len(app.tabs()) <= 2


def test_space_is_left_to_a_switch_that_was_reached_long_ago(app):
    app.preferences(lessons_done="uint32 7")
    app.start()
    app.press("Learn to Play")
    app.find("Input B")
    app.find("Grid", test=app.has_focus)
    app.key("shift+Tab")
    switch = app.find("Input B", test=app.has_focus)
    # GTK hides the focus ring after three seconds
    time.sleep(3.5)
    app.key("space")
    app.until(lambda: switch.getState().contains(pyatspi.STATE_CHECKED))


def test_a_lesson_keeps_the_verdict_back(app):
    app.preferences(lessons_done="uint32 2")
    app.start()
    app.action("learn")
    app.find("Lesson 3 of 9: Crowd a cell out")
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
    app.key("ctrl+Return")
    app.find(re.compile("Right: 2 .* Wrong: 1 .* Missed: 2"))
    app.find(re.compile("dies of"))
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
