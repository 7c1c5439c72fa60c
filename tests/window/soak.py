# SPDX-License-Identifier: GPL-3.0-or-later
"""A long run, whose memory must stay flat. It is not among the usual tests:

tests/window/run.py _build/src/ui/game-of-life tests/window/soak.py

LIFE_SOAK_MINUTES sets its length.
"""

import os
import re
import time
from pathlib import Path

MINUTES = int(os.environ.get("LIFE_SOAK_MINUTES", 20))
SLACK_KB = 3000


def memory_kb(app):
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    return int(re.search(r"RssAnon:\s*(\d+)", status)[1])


def test_memory_stays_flat(app):
    # This rule never settles, so the verdict, the census and recovery all stay at work
    app.open("#N Soak\nx = 0, y = 0, rule = B34/S34:T128,128\n!")
    app.resize(800, 480)
    app.action("random")
    app.action("inspector")
    for _ in range(10):
        app.action("faster")
    label = app.find("Generation 0")
    app.action("start-stop")

    sizes, generations = [], []
    for minute in range(1, MINUTES + 1):
        time.sleep(60)
        sizes.append(memory_kb(app))
        generations.append(app.until(lambda: label.name))
        print(f"# minute {minute}: {sizes[-1]} kB, {generations[-1]}", flush=True)
    assert len(set(generations)) == MINUTES, "the run stopped"
    assert max(sizes) - sizes[MINUTES // 4] < SLACK_KB
