#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Tests `game-of-life-cli render` and the thumbnailer, and prints TAP.

usage: test_command.py PROGRAM THUMBNAILER
"""

import configparser
import json
import os
import shlex
import struct
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

PROGRAM, THUMBNAILER = (Path(argument).resolve() for argument in sys.argv[1:])
COMMAND = [*shlex.split(os.environ.get("MESON_EXE_WRAPPER", "")), PROGRAM]
BLINKER = "x = 3, y = 1\n3o!\n"


def render(*arguments, status=0):
    result = subprocess.run([*COMMAND, "render", *arguments], input=BLINKER, capture_output=True,
                            text=True)
    assert result.returncode == status, result
    return result


def png_size(name):
    data = Path(name).read_bytes()
    assert data.startswith(b"\x89PNG")
    return struct.unpack(">II", data[16:24])


def test_the_extension_picks_the_format():
    render("-", "-o", "a.PNG", "--cell-size", "10")
    assert png_size("a.PNG") == (70, 50)
    render("-", "-o", "a.svg")
    assert "<svg" in Path("a.svg").read_text()
    report = json.loads(render("-", "-o", "a.gif", "--json").stdout)
    assert report == {"width": 112, "height": 112, "frames": 2}
    assert Path("a.gif").read_bytes().startswith(b"GIF89a")


def test_generations_come_first():
    render("-", "-o", "a.png", "-g", "1,000,001", "--cell-size", "10")
    assert png_size("a.png") == (50, 70)


def test_wrong_calls_name_their_cause():
    for cause, *options in (("-o",), (".gif", "-o", "a.jpg"),
                            ("GIF", "-o", "a.png", "--frames", "2"),
                            ("--frames", "-o", "a.gif", "--frames", "0"),
                            ("--cell-size", "-o", "a.png", "--cell-size", "129"),
                            ("classic", "-o", "a.png", "--look", "sepia")):
        assert cause in render("-", *options, status=2).stderr
    assert not os.listdir()


def test_a_failure_leaves_the_old_picture():
    Path("a.png").write_text("old")
    Path("wide.rle").write_text("x = 0, y = 0\no99999bo!\n")
    assert "16,384" in render("wide.rle", "-o", "a.png", "--cell-size", "1", status=1).stderr
    assert Path("a.png").read_text() == "old"


def test_a_picture_never_replaces_a_pattern():
    for name in "x.rle", "y.cells", "x.txt", "x.png":
        Path(name).write_text(BLINKER)
    os.symlink("x.rle", "link.png")
    for call in ("x.rle -o x.rle --thumbnail 64", "x.rle -o y.cells --thumbnail 64",
                 "x.txt -o ./x.txt --thumbnail 64", "x.png -o x.png", "x.rle -o link.png"):
        assert "pattern" in render(*call.split(), status=2).stderr
    assert all(Path(name).read_text() == BLINKER for name in os.listdir())


def test_the_thumbnailer():
    entry = configparser.RawConfigParser()
    entry.read(THUMBNAILER)
    Path("-a pattern.rle").write_text(BLINKER)
    fields = {"%s": "128", "%i": "-a pattern.rle", "%o": "thumbnail"}
    program, *arguments = shlex.split(entry["Thumbnailer Entry"]["Exec"])
    assert Path(program).name == "game-of-life-cli"
    # Xfce opens the file first, and reads the picture from what it opened.
    with open("thumbnail", "w+b") as opened:
        subprocess.run([*COMMAND, *(fields.get(word, word) for word in arguments)], check=True,
                       stdout=subprocess.DEVNULL)
        assert opened.read(4) == b"\x89PNG"
    assert png_size("thumbnail") == (128, 128)


def main():
    tests = [test for name, test in globals().items() if name.startswith("test_")]
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            try:
                test()
                print(f"ok {number} {test.__name__}")
            except Exception:
                print(f"not ok {number} {test.__name__}")
                traceback.print_exc()


if __name__ == "__main__":
    main()
