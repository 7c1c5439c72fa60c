#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Refreshes POTFILES, the template and the catalogues from the sources and the built-in patterns.

With --check it changes nothing, and reports in TAP what would keep text from being translated.
With --check-release the template must also be current, and the catalogues complete.
"""

import argparse
import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

PO = Path(__file__).resolve().parent
TOP = PO.parent
TEMPLATE = PO / "game-of-life.pot"
MARKED = re.compile(r'\b(N?C?_|d?ngettext|g_dngettext) \(|translatable="yes"')
UNMARKED = re.compile(r'name="(?:label|(?:sub)?title|description|[a-z]+-text)">[A-Z_][^<]*')
NOTE = re.compile(r"^#[NC] (?!(?:Goal|Period|Changes|Keep|Beat|Course|Input): )"
                  r"(?:(?:Behaviour|Task|Hint|Praise): )?(.+)", re.M)
METADATA = ["data/app.desktop.in.in", "data/app.metainfo.xml.in.in", "data/app.mime.xml.in"]
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3"]
FORMATS = ["_:1:pass-c-format", "N_:1:pass-c-format", "C_:2:pass-c-format",
           "g_strdup_printf:1:c-format", "g_set_error:4:c-format", "life_fail:3:c-format"]

Faults = dict[str, set[str]]


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=TOP, check=True, stdout=subprocess.PIPE,
                          encoding="utf-8").stdout


def list_files() -> list[str]:
    return METADATA + sorted(
        str(path.relative_to(TOP)) for path in (TOP / "src").rglob("*")
        if path.suffix in (".c", ".h", ".ui") and MARKED.search(path.read_text("utf-8")))


def pattern_entries() -> Iterator[str]:
    """The notes of patterns and lessons, which xgettext cannot read from RLE."""
    for path in sorted([*TOP.glob("patterns/*/*.rle"), *TOP.glob("lessons/*.rle")]):
        for text in NOTE.findall(path.read_text("utf-8")):
            if not re.fullmatch(r"[pc\d(),/ ]+", text):  # Bare notation, such as p15
                quoted = json.dumps(text, ensure_ascii=False)
                yield f'#: {path.relative_to(TOP)}\nmsgid {quoted}\nmsgstr ""\n'


def make_template(folder: Path) -> Path:
    patterns, template = folder / "patterns.pot", folder / TEMPLATE.name
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
    patterns.write_text("\n".join([header, *pattern_entries()]), "utf-8")
    run("msguniq", "-o", patterns, patterns)
    run("xgettext", "--from-code=UTF-8", "--add-comments=Translators", "--add-location=file",
        "--package-name=game-of-life", *(f"--keyword={keyword}" for keyword in KEYWORDS),
        *(f"--flag={flag}" for flag in FORMATS), "-o", template, *list_files())
    run("msgcat", "--use-first", "--add-location=file", "-o", template, template, patterns)
    return template


def messages(path: Path) -> set[str]:
    text = run("msgcat", "--no-wrap", "--no-location", path).replace('"\n"', "")
    return set(re.findall(r"^(?:msgctxt .*\n)?msgid .*(?:\nmsgid_plural .*)?", text, re.M))


def catalogues() -> list[Path]:
    return [PO / f"{language}.po" for language in (PO / "LINGUAS").read_text().split()]


def update(template: Path) -> None:
    (PO / "POTFILES").write_text("".join(f"{name}\n" for name in list_files()))
    TEMPLATE.write_bytes(template.read_bytes())
    for catalogue in catalogues():
        run("msgmerge", "--quiet", "--no-fuzzy-matching", "--add-location=file", "-o", catalogue,
            catalogue, TEMPLATE)
        run("msgattrib", "--no-obsolete", "-o", catalogue, catalogue)
        print(catalogue.name, end=": ", flush=True)
        run("msgfmt", "--statistics", "-o", "/dev/null", catalogue)


def complaints(*command: str | Path) -> set[str]:
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    return {result.stderr} if result.returncode else set()


def standing_faults() -> Faults:
    faults = {
        "POTFILES lists every translatable file":
            set(list_files()) ^ set((PO / "POTFILES").read_text().split()),
        "the text in .ui files is marked translatable":
            {f"{path.name}: {text}" for path in TOP.glob("src/ui/**/*.ui")
             for text in UNMARKED.findall(path.read_text("utf-8"))},
    }
    for catalogue in catalogues():
        faults[f"{catalogue.name} is valid"] = complaints(
            "msgfmt", "--check", "--check-accelerators=_", "-o", "/dev/null", catalogue)
    return faults


def release_faults(template: Path) -> Faults:
    return {
        "the template is current": messages(template) ^ messages(TEMPLATE),
        **{f"{catalogue.name} is complete": complaints("msgcmp", catalogue, template)
           for catalogue in catalogues()},
    }


def report(faults: Faults) -> int:
    print(f"1..{len(faults)}")
    for name, found in faults.items():
        print(f"not ok - {name} (see docs/translating.md)" if found else f"ok - {name}")
        for line in "\n".join(sorted(found)).splitlines():
            print("#", line)
    return int(any(faults.values()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--check-release", action="store_true")
    arguments = parser.parse_args()
    if arguments.check:
        return report(standing_faults())
    with tempfile.TemporaryDirectory() as folder:
        template = make_template(Path(folder))
        if arguments.check_release:
            return report(standing_faults() | release_faults(template))
        update(template)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
