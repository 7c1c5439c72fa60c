# SPDX-License-Identifier: GPL-3.0-or-later
"""Random actions in quick succession, and closing at awkward moments. Best under a sanitizer.

LIFE_STORM_SEED and LIFE_STORM_ACTIONS choose another storm, or a longer one. An even seed leaves
the clipboard alone, where GTK leaks, so that leaks can be looked for. A long one then still
reports one block of 16384 bytes: the table of quarks, which GLib abandons when it grows.
"""

import contextlib
import os
import random
import re

from driver import APP_ID, APP_PATH, PATIENCE, xdotool
from gi.repository import Gio, GLib

SEED = int(os.environ.get("LIFE_STORM_SEED", 1))
ACTIONS = int(os.environ.get("LIFE_STORM_ACTIONS", 80))

COMMANDS = """start-stop start-stop step step step-back reset faster faster slower cancel clear
    run-until-settled random random undo undo undo redo redo
    select-all delete clear-outside fill-random flip-horizontal flip-vertical rotate-clockwise
    rotate-anticlockwise zoom-in zoom-out zoom-fit follow explain inspector sidebar""".split()
CLIPBOARD_COMMANDS = "cut copy paste paste paste-as-new".split() if SEED % 2 else []
DIALOGS = """information preferences rules edit-rule save-to-library export-picture
    show-help-overlay""".split()
SEARCHES = ["gun", "p30", "c/4", "<b>&", "nothing of the kind"]
KEYS = "Left Right Up Down shift+Left shift+Down Return Escape Delete d s p x greater".split()
GENERATIONS = ["0", "+500", "-3", "1103", "1e6", "1e18", "2^200", "soon"]
FILES = {
    "glider.rle": "x = 3, y = 3\nbo$2bo$3o!",
    "history.rle": "x = 5, y = 3, rule = LifeHistory\n.2A.F$2AC$.E2D!",
    "strobe.rle": "x = 3, y = 3, rule = B01/S2:K21*,17\nb2o$2o$bo!",
    "brain.rle": "x = 4, y = 2, rule = /2/3:T70,0\n2A2B$2B2A!",
    "sphere.rle": "x = 3, y = 3, rule = B2/S34H:S30\nb2o$2o$bo!",
    "far.rle": "#CXRLE Pos=1152921504606846000,-5 Gen=1000000007\nx = 3, y = 3\nbo$2bo$3o!",
    "broken.rle": "x = 3, y = 3, rule = Nonsense\n3o!",
}


def fire(app, name, *parameters):
    """Unlike app.action(), this does not wait for the action to be enabled."""
    app.bus.call_sync(APP_ID, f"{APP_PATH}/window/1", "org.gtk.Actions", "Activate",
                      GLib.Variant("(sava{sv})", [name, parameters, {}]), None,
                      Gio.DBusCallFlags.NONE, int(PATIENCE * 1000))


class Storm:
    def __init__(self, app):
        self.app = app
        self.random = random.Random(SEED)
        self.files = [app.write(name, text) for name, text in FILES.items()]
        self.window = xdotool("getactivewindow")
        self.spins = [app.find(name, test=lambda node: "Value" in node.get_interfaces())
                      for name in ("Width", "Height")]

    def over_grid(self, low=0.15, high=0.85):
        box = self.app.extents("Grid")
        return ["mousemove", "--window", self.window,
                int(box.x + box.width * self.random.uniform(0.02, 0.98)),
                int(box.y + box.height * self.random.uniform(low, high))]

    def answer(self):
        """Lets changes go, so that what asked first goes ahead, and dismisses anything else."""
        dialog = self.app.root.getChildAtIndex(1)
        discard = dialog and self.app.lookup(
            "Discard", dialog, lambda node: "button" in node.getRoleName())
        if discard:
            discard.queryAction().doAction(0)
        elif xdotool("getactivewindow") != self.window:
            self.app.key("Escape")
        else:  # A click took the focus from a dialog just as it opened
            shown = xdotool("search", "--onlyvisible", "--pid", self.app.process.pid).split()
            xdotool("windowactivate", max(shown, key=int, default=self.window))

    def close_dialogs(self):
        def closed():
            # A dialog may go at any moment, and pyatspi then fails in several ways
            with contextlib.suppress(IndexError, ValueError, NotImplementedError):
                return self.app.root.childCount == 1 or self.answer()
        self.app.until(closed, "the dialogs to close")

    def command(self):
        fire(self.app, self.random.choice(COMMANDS + CLIPBOARD_COMMANDS))

    def key(self):
        self.app.key(self.random.choice(KEYS))

    def drag(self, *band):
        button = self.random.choice([1, 1, 1, 2])
        xdotool(*self.over_grid(*band), "mousedown", button, *self.over_grid(*band))
        if self.random.random() < 0.3:
            self.command()
        xdotool(*self.over_grid(*band), "mouseup", button)

    def scrub(self):
        self.drag(1.02, 1.05)

    def click(self):
        xdotool(*self.over_grid(), "click", "--repeat", self.random.randint(1, 2), "--delay", 10,
                self.random.choice([1, 1, 4, 5]))

    def pick(self):
        xdotool("mousemove", "--window", self.window, 120, self.random.randint(110, 520),
                "click", "--repeat", self.random.choice([1, 5]), "--delay", 5,
                self.random.choice([1, 1, 4, 5]))

    def resize(self):
        self.random.choice(self.spins).queryValue().currentValue = self.random.choice(
            [5, 6, 31, 64, 65, 300, 1500])

    def jump(self):
        fire(self.app, "go-to-generation")
        xdotool("sleep", 0.1, "key", "ctrl+a")
        self.app.type(self.random.choice(GENERATIONS) + "\n")
        if self.random.random() < 0.3:
            self.app.key("Escape")

    def load(self):
        if self.random.random() < 0.3:
            fire(self.app, "open-gate", GLib.Variant("u", self.random.randrange(4)))
        else:
            fire(self.app, "open-recent",
                 GLib.Variant("s", self.random.choice(self.files).as_uri()))

    def offer(self):
        self.app.set_clipboard(self.random.choice([*FILES.values(), "xq4_153", "Just words"]))

    def dialog(self):
        fire(self.app, self.random.choice(DIALOGS))
        self.command()

    def tab(self):
        self.app.key(self.random.choice(["ctrl+t", "ctrl+Page_Up", "ctrl+shift+t"]))
        if len(self.app.tabs()) > 2:
            fire(self.app, "close")

    def search(self):
        fire(self.app, "search")
        self.app.type(self.random.choice(SEARCHES) + self.random.choice(["", "\n"]))
        self.app.key("Escape")
        fire(self.app, "focus-grid")

    def keep(self):
        """Saves to My Patterns, whose rows pick() may then hit."""
        fire(self.app, "save-to-library")
        xdotool("sleep", 0.3, "key", "Return")

    def reshape(self):
        xdotool("windowsize", self.window, self.random.choice([480, 700, 1100, 1100, 1500]),
                self.random.choice([560, 720]))

    def blow(self):
        weights = {self.command: 50, self.key: 12, self.drag: 10, self.click: 6, self.scrub: 4,
                   self.pick: 5, self.resize: 3, self.jump: 3, self.load: 3, self.offer: SEED % 2,
                   self.dialog: 2, self.tab: 3,
                   self.search: 1, self.keep: 0.5, self.reshape: 1}
        self.random.choices(list(weights), weights.values())[0]()
        self.close_dialogs()


def test_storm(app):
    app.start(**app.CLIPBOARD if CLIPBOARD_COMMANDS else {})
    storm = Storm(app)
    for done in range(ACTIONS):
        storm.blow()
        assert app.process.poll() is None, f"the app ended after {done} actions"
        if done % 100 == 99:
            print(f"# {done + 1} actions", flush=True)

    # It still obeys
    storm.close_dialogs()
    app.action("clear")
    app.find("Population 0")


def test_searching_in_vain_when_scrolled(app):
    app.start()
    app.click(app.row("Glider"), button=5, times=6)
    app.action("search")
    app.type("nothing of the kind")
    app.find("No Patterns Found")


def close(app):
    app.action("close")
    app.wait_for_exit()


def test_closing_in_mid_jump(app):
    app.open("#N Boiling\nx = 3, y = 3, rule = B2/S:T500,500\nb2o$2o$bo!")
    app.go_to("1e15")
    app.find(re.compile(r"^Generation [1-9]"))
    assert app.enabled("cancel")
    close(app)


def test_closing_in_mid_load(app):
    pipe = app.home / "slow.rle"
    os.mkfifo(pipe)
    app.start()
    app.action("open-recent", repr(pipe.as_uri()))
    with pipe.open("w") as stream:
        stream.write("x = 3000, y = 3000\n" + ("ob" * 1500 + "$\n") * 300)
        stream.flush()
        assert app.enabled("cancel")
        close(app)
