#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs tests of the real window on a private X server and bus, and prints TAP.

usage: run.py PROGRAM [FILE.py...] [-k WORD] [--share K N]

A test is a function test_*(app) in a file test_*.py. It is given an App (see driver.py) with a
home folder of its own, and calls app.start().
"""

import argparse
import contextlib
import os
import runpy
import subprocess
import sys
import tempfile
import time
import traceback
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent


def enter_session(program):
    """Runs this script again, cut off from the user's desktop."""
    with tempfile.TemporaryDirectory(prefix="life-window-") as home:
        env = {key: value for key, value in os.environ.items()
               if key == "XDG_DATA_DIRS" or not key.startswith(
                   ("XDG_", "GTK_", "GDK_", "GSK_", "DBUS_", "AT_SPI_", "WAYLAND_", "LANG",
                    "LC_"))}
        env.update(HOME=home, XDG_RUNTIME_DIR=home, GDK_BACKEND="x11", GIO_USE_VFS="local",
                   GSETTINGS_BACKEND="memory", LC_ALL="C.UTF-8", PYTHONDONTWRITEBYTECODE="1")
        env.setdefault("GSETTINGS_SCHEMA_DIR", str(program.parents[2] / "data" / "schema"))
        env.setdefault("LIFE_FAILURES", str(HERE.parents[1] / "_build" / "failures"))
        return subprocess.call(
            ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24 -noreset -nolisten tcp",
             "dbus-run-session", f"--config-file={HERE / 'bus.conf'}", "--",
             sys.executable, sys.argv[0], "--inside", *sys.argv[1:]], env=env)


@contextlib.contextmanager
def desktop():
    """Runs the accessibility bus and a window manager."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    launcher = next(path for folder in ("/usr/libexec", "/usr/lib", "/usr/lib/at-spi2-core")
                    if (path := Path(folder, "at-spi-bus-launcher")).exists())
    services = [subprocess.Popen([launcher, "--launch-immediately"], **quiet)]
    subprocess.run(["gdbus", "wait", "--session", "--timeout=30", "org.a11y.Bus"], check=True)
    ready = Path.home() / "ready"
    services.append(subprocess.Popen(["openbox", "--startup", f"touch {ready}"], **quiet))
    while not ready.exists() and services[-1].poll() is None:
        time.sleep(0.02)
    try:
        yield
    finally:
        for service in services:
            service.terminate()


def report_failure(app, name):
    """Meson shows only standard error. The copy and the screenshot outlast the next run."""
    folder = Path(os.environ["LIFE_FAILURES"])
    stem = folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{name.replace('/', '-')}"
    cause = f"{name} failed:\n{traceback.format_exc()}{app.errors.read_text(errors='replace')}"
    folder.mkdir(parents=True, exist_ok=True)
    Path(f"{stem}.txt").write_text(cause)
    subprocess.run(["import", "-silent", "-window", "root", f"{stem}.png"])
    print(f"{cause}Kept in {stem}.txt and .png", file=sys.stderr, flush=True)


def run_tests(program, files, word, share, shares):
    from driver import PATIENCE, App  # Importing pyatspi connects to the bus, which is up by now
    from gi.repository import Atspi, GLib

    # pyatspi warns that GTK 4 has no cache of nodes, and does well without one
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *args: None)
    Atspi.set_timeout(int(PATIENCE * 1000), 0)

    tests = [(f"{file.stem}/{name}", test) for file in files
             for name, test in runpy.run_path(str(file)).items()
             if name.startswith("test_") and word in name][share - 1::shares]
    print(f"1..{len(tests)}", flush=True)
    failed = False
    for number, (name, test) in enumerate(tests, 1):
        began = time.monotonic()
        with App(program) as app:
            try:
                test(app)
                if app.process:
                    app.quit()
                print(f"ok {number} {name}")
            except unittest.SkipTest as reason:
                print(f"ok {number} {name} # SKIP {reason}")
            except Exception:
                failed = True
                report_failure(app, name)
                print(f"not ok {number} {name}")
        print(f"# {time.monotonic() - began:.1f} s", flush=True)
    return int(failed)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("program", type=lambda text: Path(text).resolve())
    parser.add_argument("files", type=Path, nargs="*", default=sorted(HERE.glob("test_*.py")))
    parser.add_argument("-k", default="", metavar="WORD", help="only tests with WORD in the name")
    parser.add_argument("--share", type=int, nargs=2, default=(1, 1), metavar=("K", "N"),
                        help="only every Nth test, from the Kth on")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if not args.inside:
        return enter_session(args.program)
    with desktop():
        return run_tests(args.program, args.files, args.k, *args.share)


if __name__ == "__main__":
    sys.exit(main())
