# SPDX-License-Identifier: GPL-3.0-or-later
"""Opens, edits, runs, saves, closes, quits and kills at random. After every step, no file has
changed unasked and no edit is lost. LIFE_STORM_SEED and LIFE_STORM_ACTIONS apply here too."""

import os
import random
import re
from dataclasses import dataclass
from pathlib import Path

SEED = int(os.environ.get("LIFE_STORM_SEED", 1))
ACTIONS = int(os.environ.get("LIFE_STORM_ACTIONS", 40))
# No cell is born or dies under this rule, so a population tells how often a pattern was edited
RULE = "B/S012345678"


def count_cells(path):
    cells = path.read_text().split("rule", 1)[1].split("\n", 1)[1].replace("\n", "")
    return sum(int(run or 1) for run in re.findall(r"(\d*)o", cells))


@dataclass
class Tab:
    file: Path = None
    population: int = 0
    changed: bool = False
    moved: bool = False

    def title(self):
        return "• " * self.changed + (self.file.stem if self.file else "Untitled")


class Storm:
    def __init__(self, app):
        self.app = app
        self.random = random.Random(SEED)
        self.files = [app.write(f"file{n}.rle", f"#CXRLE Pos=0,-9\nx = 9, y = 1, rule = {RULE}\n"
                                                f"{n}o!\n") for n in (1, 4, 9)]
        self.stored = {file: file.read_text() for file in self.files}
        self.tabs, self.index = [Tab()], 0

    @property
    def tab(self):
        return self.tabs[self.index]

    def add(self, tab):
        self.tabs.append(tab)
        self.index = len(self.tabs) - 1

    def open(self):
        file = self.random.choice([file for file in self.files
                                   if file not in (tab.file for tab in self.tabs)] or [None])
        if not file:
            return
        self.app.action("open-recent", repr(file.as_uri()))
        if self.tab.changed:
            self.add(Tab())
        self.tabs[self.index] = Tab(file, count_cells(file))

    def edit(self):
        if not self.tab.file:
            return
        if self.tab.moved:
            self.app.action("reset")
            self.app.find("Generation 0")
        self.app.key("Escape", "Escape", "f", *["Down"] * self.tab.population, "Return")
        # The view may lie so that this hits a cell
        found = self.app.until(lambda: (number := self.population()) != self.tab.population
                               and [number])
        self.tab.population, self.tab.moved = found[0], False
        self.tab.changed = self.app.title().startswith("•")
        assert self.tab.changed or found[0] == count_cells(self.tab.file)

    def step(self):
        if self.tab.population and not self.tab.moved:
            self.app.action("step")
            self.app.find("Generation 1")
            self.tab.moved = True

    def wait_until_saved(self, tab):
        self.app.until(lambda: count_cells(tab.file) == tab.population)
        tab.changed = False

    def save(self):
        if not self.tab.changed:
            return
        self.app.action("save")
        if self.tab.moved:
            self.app.press("As Edited")
        self.wait_until_saved(self.tab)
        self.app.until(lambda: self.app.title() == self.tab.title())
        self.stored[self.tab.file] = self.tab.file.read_text()

    def clear_and_undo(self):
        if self.tab.population:
            self.app.action(self.random.choice(["clear", "random"]))
            self.app.until(lambda: re.search("Untitled|Random soup", self.app.title()))
            self.app.action("undo")

    def new(self):
        self.app.action("new-tab")
        self.add(Tab())

    def switch(self):
        self.index = self.random.randrange(min(len(self.tabs), 9))
        self.app.key(f"alt+{self.index + 1}")

    def close(self):
        if len(self.tabs) == 1:
            return
        self.app.action("close")
        answer = self.tab.changed and self.random.choice(["Save", "Discard", "Cancel"])
        if answer:
            self.app.press(answer)
            self.app.gone("Save Changes?")
        if answer == "Cancel":
            return
        tab = self.tabs.pop(self.index)
        self.index = min(self.index, len(self.tabs) - 1)
        if answer == "Save":
            self.wait_until_saved(tab)
            self.check_tabs()
            self.stored[tab.file] = tab.file.read_text()

    def kept(self):
        """The populations of the changed documents in the state folder."""
        try:
            return sorted(count_cells(index.parent / re.search("Present=(.*)", text)[1])
                          for index in self.app.home.glob(".local/state/*/unsaved/*/work.ini")
                          if "Modified=true" in (text := index.read_text()))
        except OSError:
            return None

    def relaunch(self):
        work = [tab for tab in self.tabs if tab.changed]
        if any(tab.moved for tab in self.tabs) or self.random.random() < 0.5:
            self.app.key("ctrl+q")
            self.app.wait_for_exit()
        else:
            self.app.until(lambda: self.kept() == sorted(tab.population for tab in work)
                           and len([*self.app.home.glob(".local/state/*/unsaved/*/work.ini")])
                           == len(work))
            self.app.kill()
        self.app.start()
        if len(work) > 1:
            titles = self.app.until(lambda: sorted(titles := self.app.tabs())
                                    == sorted(tab.title() for tab in work) and titles)
            work.sort(key=lambda tab: titles.index(tab.title()))
        self.tabs = work or [Tab()]
        self.index = len(self.tabs) - 1
        if not work:
            self.app.action("clear")

    def population(self):
        return int(self.app.find(re.compile(r"^Population \d")).name.split()[1].replace(",", ""))

    def check_tabs(self):
        titles = [tab.title() for tab in self.tabs] if len(self.tabs) > 1 else []
        self.app.until(lambda: self.app.tabs() == titles, titles)
        self.app.until(lambda: self.app.title().replace("Game of Life", "Untitled")
                       == self.tab.title(), self.tab)

    def blow(self):
        weights = {self.open: 4, self.edit: 6, self.step: 2, self.save: 2, self.clear_and_undo: 1,
                   self.new: 1, self.switch: 2, self.close: 2, self.relaunch: 2}
        self.random.choices(list(weights), weights.values())[0]()
        self.check_tabs()
        self.app.until(lambda: self.population() == self.tab.population, self.tab)
        assert {file: file.read_text() for file in self.files} == self.stored


def test_storm_of_work(app):
    app.start()
    app.action("clear")
    storm = Storm(app)
    for _ in range(ACTIONS):
        storm.blow()
