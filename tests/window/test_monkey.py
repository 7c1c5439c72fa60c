# SPDX-License-Identifier: GPL-3.0-or-later
"""LIFE_STORM_SEED and LIFE_STORM_ACTIONS choose another run of the monkey, or a longer one."""

import os

from monkey import Monkey

SEED = int(os.environ.get("LIFE_STORM_SEED", 1))
STEPS = int(os.environ.get("LIFE_STORM_ACTIONS", 150))


def test_monkey(app):
    monkey = Monkey(app, SEED)
    try:
        for done in range(1, STEPS + 1):
            monkey.step()
            app.check_warnings()
            if done % 250 == 0 or done == STEPS:
                monkey.calm_down()
                print(f"# {done} steps", flush=True)
            if done % 500 == 0:
                monkey.start_afresh()
    except Exception as error:
        raise AssertionError("\n".join([f"at step {done}, after:", *monkey.latest])) from error
    print("# The longest wait was {:.1f} s, after {}".format(*monkey.longest_wait))
