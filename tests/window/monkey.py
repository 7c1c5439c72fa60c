# SPDX-License-Identifier: GPL-3.0-or-later
"""A seeded monkey at the real window: actions, clicks, drags and held keys, anywhere.

The seed fixes its choices, but not what they hit, which depends on timing too. So a failure prints
the latest steps."""

import collections
import hashlib
import random
import re
import subprocess
import time

from driver import APP_ID, APP_PATH, PATIENCE, xdotool
from gi.repository import Gio, GLib

SOUP = "b2ob3o$3o2bo$ob4o$2b2obo$3ob2o!"
FILES = {
    "glider.rle": "x = 3, y = 3\nbo$2bo$3o!",
    "gun.rle": "x = 36, y = 9, rule = B3/S23:T64,40\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$"
               "2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
    "history.rle": "x = 5, y = 3, rule = LifeHistory\n.2A.F$2AC$.E2D!",
    "super.rle": "x = 5, y = 3, rule = LifeSuper:P30,30\n.2M.F$2AO$.E2D!",
    "investigator.rle": "x = 5, y = 3, rule = LifeInvestigator\n.2A.C$2A$.A2.E!",
    "wires.rle": "x = 6, y = 3, rule = WireWorld\n.BA2C$C4.C$.4C!",
    "ant.rle": "x = 1, y = 1, rule = Langtons-Ant:T50,50\nB!",
    "brain.rle": "x = 4, y = 2, rule = /2/3:T70,0\n2A2B$2B2A!",
    **{f"{name}.rle": f"x = 7, y = 5, rule = {rule}\n{SOUP}" for name, rule in {
        "strobe": "B01/S2:K21*,17", "sphere": "B2/S34H:S30", "hexagons": "B2o/S2m34H",
        "isotropic": "B3/S2-i34q:C20,20", "alternating": "B3/S23|B36/S23", "line": "W110:T80,60",
        "bugs": "R5,C0,M1,S34..58,B34..45,NM:T60,60", "triangles": "R2,C2,S3-5,B4-5,NL",
        "far-sighted": "R60,C2,S2-9,B900-990,NC", "broken": "Nonsense"}.items()},
    "far.rle": "#CXRLE Pos=1152921504606846000,-5 Gen=1000000007\nx = 3, y = 3\nbo$2bo$3o!",
    "two.rle": "#N <b>One & only\nx = 3, y = 1\n3o!\n#N Two\nx = 2, y = 2\n2o$2o!\n",
    "My Rule.rule": "@RULE My Rule\n@TABLE\nn_states:2\nneighborhood:vonNeumann\n"
                    "symmetries:rotate4\n0,1,0,0,0,1\n",
}
# Each is over within about a second
SCRIPTS = {
    "draw.lua": "for i = 1, 40 do pcall(g.setcell, i, 0, 1) g.run(1) g.update() g.sleep(15) end",
    "layers.lua": "g.clone() g.addlayer() g.new('<b>') g.setrule('WireWorld') g.setcell(0, 0, 3) "
                  "g.setcolors({-1, 9, 200, 9}) g.update() g.sleep(300) g.dellayer() "
                  "g.movelayer(g.getlayer(), 0) g.update() g.sleep(300) g.dellayer()",
    "delete.lua": "g.sleep(200) g.dellayer() g.reset() g.fit()",
    "ask.lua": "g.show(g.getstring('<b>', g.getclipstr())) g.note('a\\nb') error('<b>')",
    "events.lua": "for i = 1, 100 do local event = g.getevent() g.doevent(event) "
                  "print(event, g.getxy()) g.sleep(10) end",
    "crash.lua": "g.new('') g.setcell(0, 0, 1) g.update() g.sleep(300) os.execute('kill -9 $PPID')",
}
# The values for each action that takes one. The monkey finds all other actions by itself.
PARAMETERS = {
    "tool": ["'draw'", "'draw'", "'select'", "'select'", "'pan'", "'lasso'", "'fill'"],
    "paste-mode": ["'or'", "'copy'", "'xor'", "'and'"],
    "open-gate": [f"uint32 {gate}" for gate in range(5)],
    "open-lesson": [f"uint32 {index}" for index in range(25)],
    "add-rules": [r"'@RULE Spread\n@TABLE\nn_states:2\nneighborhood:vonNeumann\n"
                  r"symmetries:rotate4\n010001'", "'@RULE Empty'", "'x'"],
    "open-soup": ["'k_test1'", "'k_test2 D8_1 B36/S23'", "'k_a b c'"],
    "try-block": ["'.o..o..o.'", "'ooo'"],
    "toast": ["'<b>&'"],
}
KEYS = """Left Right Up Down shift+Left shift+Down ctrl+Right Return Escape Escape Tab shift+Tab
    Delete space period comma plus minus d s p l k x y n b g e f greater less bracketleft
    bracketright ctrl+a ctrl+c ctrl+x ctrl+v ctrl+z ctrl+shift+z ctrl+r ctrl+Page_Up ctrl+Page_Down
    ctrl+i F6 F9 F10 ctrl+k ctrl+Return h i alt+Left alt+Right Menu""".split()
TAB_KEYS = ["ctrl+t", "ctrl+shift+t", "ctrl+w", "ctrl+w"]
DIALOG_KEYS = "Tab Tab shift+Tab Down Up Right Return space ctrl+a Page_Down".split()
TEXTS = ["0", "7", "+500", "-3", "1103", "1e6", "1e18", "2^200", "1e700", "gun", "p30", "<b>&",
         "B36/S23", "LifeHistory", "B2/S34H", "WireWorld", "12, -5", "é/.."]
# These reach beyond the home folder, or start other programs
OFF_LIMITS = re.compile(r"^(Open Pattern|Save Pattern|Save Picture|Export Census|Export the "
                        r"Collection|Save Populations|"
                        r"Add Folder|Run Script|Print.*|About.*|Help)$")
MAX_TABS = 6
SCREEN, MARGIN = (1920, 1080), 50


class Monkey:
    def __init__(self, app, seed):
        self.app = app
        self.random = random.Random(seed)
        self.files = [app.write(name, text) for name, text in FILES.items()]
        scripts = [app.write(name, f"local g = golly() {text}") for name, text in SCRIPTS.items()]
        app.preferences(allowed_scripts=[hashlib.sha256(bytes(path)).hexdigest()
                                         for path in scripts[1:]])
        self.parameters = dict(PARAMETERS, **{
            "run-script-file": [repr(script.as_uri()) for script in scripts],
            "open-recent": [repr(file.as_uri()) for file in self.files]})
        self.latest = collections.deque(maxlen=300)
        self.longest_wait = (0, [])
        self.paths = {}  # Of each X window: its place on the bus, or "" if it is a dialog
        self.window = self.path = self.size = None
        self.title = ""
        # One of the harmless warnings is critical, so the log judges those too
        app.start(G_DEBUG="", **app.CLIPBOARD)

    # Looking

    def call(self, path, method, arguments=None):
        return self.app.bus.call_sync(APP_ID, path, "org.gtk.Actions", method, arguments, None,
                                      Gio.DBusCallFlags.NONE, int(PATIENCE * 1000)).unpack()

    def look(self):
        """False unless one of the app's windows is the active one."""
        answer = xdotool("getactivewindow", "getwindowgeometry", "--shell", "getwindowname")
        box = dict(re.findall(r"(?m)^([A-Z]+)=(\S+)$", answer))
        if "WINDOW" not in box:
            xdotool("search", "--pid", self.app.process.pid, "--name", ".", "windowactivate", "%@")
            return False
        self.window, self.size = box["WINDOW"], (int(box["WIDTH"]), int(box["HEIGHT"]))
        # What has been dragged off the screen cannot be clicked
        if any(not 0 <= int(box[axis]) <= max(room - side, MARGIN)
               for axis, side, room in zip("XY", self.size, SCREEN)):
            xdotool("windowmove", self.window, 0, 0)
        self.title = answer.rsplit("\n", 1)[-1]
        if self.window not in self.paths:
            property_ = subprocess.run(["xprop", "-id", self.window, "_GTK_WINDOW_OBJECT_PATH"],
                                       capture_output=True, text=True).stdout
            self.paths[self.window] = "".join(re.findall(r'"(.*)"', property_))
        self.path = self.paths[self.window]
        return True

    def wait_for_app(self):
        """It may have been asked to quit, and then it is started again on what it kept."""
        began = time.monotonic()
        try:
            self.call(APP_PATH, "List")
            self.longest_wait = max(self.longest_wait,
                                    (time.monotonic() - began, list(self.latest)[-3:]))
        except GLib.Error:
            assert time.monotonic() < began + PATIENCE, "the main loop is held"
            self.app.wait_for_exit()
            self.paths.clear()
            self.app.start()

    # Doing

    def send(self, *words):
        self.latest.append(f"{self.title[:30]!r}: xdotool {' '.join(map(str, words))}")
        xdotool(*words)

    def fire(self, name, parameter=None):
        self.latest.append(f"{self.title[:30]!r}: action {name} {parameter or ''}")
        values = [GLib.Variant.parse(None, parameter)] if parameter else []
        self.call(self.path, "Activate", GLib.Variant("(sava{sv})", [name, values, {}]))

    def move(self, across=(0, 1), down=(0, 1)):
        return ["mousemove", "--window", self.window,
                int(self.size[0] * self.random.uniform(*across)),
                int(self.size[1] * self.random.uniform(*down))]

    def over_grid(self):
        return self.move((0.3, 0.95), (0.15, 0.8))

    def over_controls(self):
        """The header without the window's own buttons, the bars at the foot, or the sidebar."""
        return self.move(*self.random.choice([((0, 0.88), (0.02, 0.05)), ((0, 1), (0.78, 0.99)),
                                              ((0, 1), (0.95, 0.98)), ((0.3, 0.9), (0.07, 0.2)),
                                              ((0, 0.25), (0.1, 0.9))]))

    def action(self):
        actions = self.call(self.path, "DescribeAll")[0]
        name = self.random.choice(sorted(
            name for name in actions if actions[name][0] and name != "open-scripts-folder"))
        self.fire(name, self.random.choice(self.parameters[name]) if actions[name][1] else None)

    def open(self):
        self.fire("open-recent", self.random.choice(self.parameters["open-recent"]))

    def script(self):
        self.fire("run-script-file", self.random.choice(self.parameters["run-script-file"]))

    def key(self):
        self.send("key", self.random.choice(KEYS if self.path else DIALOG_KEYS))

    def hold_key(self):
        """The first repeat comes after two thirds of a second."""
        key = self.random.choice(KEYS + TAB_KEYS if self.path else DIALOG_KEYS)
        self.send("keydown", key, "sleep", round(self.random.uniform(0.75, 1.2), 2), "keyup", key)

    def type(self):
        if self.path:
            self.fire(self.random.choice(["go-to-generation", "search", "set-step"]))
        self.send("sleep", 0.1, "key", "ctrl+a", "type", "--delay", 2, "--",
                  self.random.choice(TEXTS) + self.random.choice(["", "\r", "\r"]))

    def click(self):
        place = self.random.choice([self.over_grid, self.over_controls, self.move])()
        self.send(*place, "click", "--repeat", self.random.choice([1, 1, 1, 2, 5]), "--delay", 10,
                  self.random.choice([1, 1, 1, 1, 3, 4, 5]))

    def hold_button(self):
        self.send(*self.over_controls(), "mousedown", 1, "sleep",
                  round(self.random.uniform(0.3, 1), 2), "mouseup", 1)

    def drag(self):
        button = self.random.choice([1, 1, 1, 2])
        start = self.random.choice([self.over_grid, self.over_grid, self.over_controls])()
        self.send(*start, "mousedown", button, *self.over_grid(), "sleep", 0.02, *self.over_grid())
        try:
            if self.path and self.random.random() < 0.3:
                self.random.choice([self.action, self.key])()
        finally:
            self.send("mouseup", button)

    def offer(self):
        self.app.set_clipboard(self.random.choice([*FILES.values(), "xq4_153", "Just words"]))
        self.send("key", "ctrl+v")

    def tab(self):
        self.send("key", self.random.choice(TAB_KEYS))

    def reshape(self):
        self.send("windowsize", self.window, self.random.choice([360, 700, 1000, 1000, 1300]),
                  self.random.choice([480, 700]))

    def quit(self):
        self.send("key", "ctrl+q", "sleep", 0.2)

    def leave(self):
        """Alt+D is Discard."""
        self.send("key", *([] if OFF_LIMITS.match(self.title) else ["alt+d"]), "Escape")

    def choose(self):
        if not self.path:
            return self.leave if OFF_LIMITS.match(self.title) else self.random.choices(
                [self.leave, self.click, self.key, self.type, self.drag, self.hold_key],
                [30, 35, 25, 5, 3, 0.5])[0]
        weights = {self.action: 36, self.key: 24, self.click: 16, self.drag: 9, self.open: 4,
                   self.type: 2, self.offer: 1.5, self.tab: 3, self.hold_key: 1.2,
                   self.hold_button: 1.2, self.reshape: 0.7, self.script: 1.5, self.quit: 0.1}
        return self.random.choices(list(weights), weights.values())[0]

    def step(self):
        self.app.until(lambda: self.wait_for_app() or self.look(), "a window")
        try:
            self.choose()()
        except GLib.Error as error:
            # The window may have closed under it. The next look tells if the app has crashed.
            assert not error.matches(Gio.io_error_quark(), Gio.IOErrorEnum.TIMED_OUT), error

    def calm_down(self):
        """Whatever came before, the app can be brought to rest, and then obeys the keyboard."""
        def is_at_rest():
            self.wait_for_app()
            if not self.look():
                return False
            if not self.path:
                self.leave()
                return False
            self.send("key", "Escape", "Escape", "Escape")
            return not self.call(self.path, "Describe", GLib.Variant("(s)", ["cancel"]))[0][0]

        def draws():
            if not is_at_rest():
                return False
            self.fire("new-tab")
            self.send("key", "Right", "Return", "sleep", 0.2)
            return self.call(self.path, "Describe", GLib.Variant("(s)", ["undo"]))[0][0]

        steps = self.latest.copy()
        try:
            self.app.until(draws, "the app to rest and obey")
        finally:
            self.latest = steps
        self.fire("undo")

    def start_afresh(self):
        """Tabs and windows pile up, and each launch would bring them all back."""
        self.app.quit()
        for work in sorted(self.app.home.glob(".local/state/*/unsaved/*"))[:-MAX_TABS]:
            for file in work.iterdir():
                file.unlink()
            work.rmdir()
        self.paths.clear()
        self.app.start()
