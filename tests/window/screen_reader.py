# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs Orca beside the app, with no sound, and reads what it says from its debug log."""

import re
import subprocess
import sys
import time
import unittest
from importlib.util import find_spec

# Orca's own launcher would end any other Orca of this user, and buffers its log.
LAUNCHER = """
import sys
from orca import debug, orca, settings, settings_manager
debug.debugLevel, debug.debugFile = debug.LEVEL_INFO, open(sys.argv[1], "w", buffering=1)
settings.speechFactoryModules, settings.speechServerFactory = [], None
settings_manager.getManager().activate(
    sys.argv[2], {"enableBraille": False, "enableSound": False, "enableKeyEcho": False})
orca.main()
"""
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:{|\[|None|$)", re.M)


class ScreenReader:
    """Use it in a with statement, and start the app inside."""

    def __init__(self, app):
        if not find_spec("orca"):
            raise unittest.SkipTest("Orca is not installed")
        self.app = app
        # GTK 4.8 leaks its list of actions each time Orca asks for it, with no stack to suppress
        app.env["ASAN_OPTIONS"] = "detect_leaks=0"
        self.log = app.write(".orca.log", "")
        self.n_heard = 0

    def __enter__(self):
        self.process = subprocess.Popen(
            [sys.executable, "-c", LAUNCHER, self.log, self.app.home / ".orca"],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while "Starting ATSPI registry" not in self.log.read_text(errors="replace"):
            assert self.process.poll() is None, "Orca did not start"
            time.sleep(0.05)
        return self

    def __exit__(self, kind, error, trace):
        if error:
            print("Orca said:", *self.everything(), sep="\n", file=sys.stderr)
        self.process.kill()
        self.process.wait()

    def everything(self):
        return SPEECH.findall(self.log.read_text(errors="replace"))

    def news(self):
        """What it has said since the last call of this or of hear()."""
        said = self.everything()[self.n_heard:]
        self.n_heard += len(said)
        return said

    def hear(self, pattern):
        """Waits until it says something that the regex is found in, and returns all up to that."""
        def find():
            said = self.everything()[self.n_heard:]
            return next((said[:i + 1] for i, words in enumerate(said)
                         if re.search(pattern, words)), None)
        said = self.app.until(find, f"Orca to say {pattern!r}")
        self.n_heard += len(said)
        return said
