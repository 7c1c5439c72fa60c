# SPDX-License-Identifier: GPL-3.0-or-later
"""Jobs whose fastest peer is not in Debian. Its time is known in Y, which bgolly measures here."""

import json
from dataclasses import dataclass
from functools import partial

from runner import GOLLY_PATTERNS, LONGEST_RUN, Failure
from tables import ratio, time, verdict

LAPS = 3
YARDSTICK = ["bgolly", "-q", "-q", "-a", "HashLife", "-M", "2000", "-m", "1000000",
             GOLLY_PATTERNS / "Life/Miscellaneous/twinprimes.rle"]
SEARCH = ("search", "--root", "k_test", "--count", "100000")
SHORT_SEARCH = ("search", "--root", "k_test", "--count", "10000")
THREAD_TARGET = 1.8


@dataclass(frozen=True)
class Race:
    name: str
    title: str
    arguments: tuple
    result: int  # The population, or how many of the objects below were found
    peer: float | None  # In Y, as is the target. None if no peer has been timed.
    target: float
    megabytes: float = float("inf")
    file: str = ""  # In Golly's Patterns folder, or in the one that --patterns names
    code: str = "xp2_7"


def jump(name: str, title: str, exponent: int, population: int, peer: float, target: float,
         file: str, megabytes: float = float("inf")) -> Race:
    return Race(name, f"{title} to 2^{exponent}", ("run", "-g", f"2^{exponent}"), population, peer,
                target, megabytes, file)


RACES = [
    jump("metacatacryst", "Metacatacryst", 34, 1_459_969_370_579, 0.66, 0.33,
         "HashLife/metacatacryst.mc"),
    jump("twinprimes", "Twin primes", 20, 3_898_612, 0.48, 0.24,
         "Life/Miscellaneous/twinprimes.rle"),
    jump("parity", "Metapixel parity64", 23, 108_509_052, 0.50, 0.25,
         "HashLife/metapixel-parity64.mc.gz"),
    jump("propagator", "Linear propagator", 25, 290_928, 0.58, 0.29,
         "HashLife/linear-propagator-p237228340.mc.gz"),
    jump("gemini", "Gemini", 15, 848_134, 0.25, 0.125, "gemini.mc.gz"),
    jump("demonoid", "0hd Demonoid", 18, 27_473, 0.25, 0.125, "0hd-demonoid-p438852.mc.gz"),
    jump("demonoid-gun", "0hd Demonoid gun", 22, 72_686, 5.1, 2.55, "0hd-demonoid-gun.mc.gz", 1200),
    jump("camelship", "Camelship", 10, 130_384, 0.011, 0.012, "camelship-p3948264.mc.gz"),
    Race("search", "100,000 C1 soups", SEARCH, 626_062, 1.74, 0.87, 100),
    Race("search-avx2", "The same with AVX2", (*SEARCH, "--isa", "avx2"), 626_062, 1.74, 2.3, 100),
    Race("search-d8", "20,000 D8_1 soups",
         ("search", "--root", "k_sym", "--symmetry", "D8_1", "--count", "20000"), 109_536, 0.33,
         0.16, 100),
    Race("search-highlife", "10,000 soups of HighLife", (*SHORT_SEARCH, "-r", "B36/S23"), 10_382,
         None, 0.25, 100),
    Race("search-isotropic", "10,000 soups of B3/S2-i34q", (*SHORT_SEARCH, "-r", "B3/S2-i34q"),
         16_456, None, 0.3, 100, code="xs4_33"),
]


def read_result(race, output):
    report = json.loads(output)
    if "population" in report:
        return int(report["population"])
    return next(row["count"] for row in report["objects"] if row["apgcode"] == race.code)


def make_command(runner, race):
    """None if its file or its instruction set is not here."""
    paths = [folder / race.file for folder in runner.folders if (folder / race.file).is_file()]
    if (race.file and not paths) or ("avx2" in race.arguments and not runner.has_avx2):
        return None
    return [runner.cli, *race.arguments, *paths[:1], "--json"]


def run_race(runner, race, options):
    run = runner.time(make_command(runner, race) + options, LONGEST_RUN,
                      partial(read_result, race))
    if not run or run.population != race.result:
        raise Failure(f"{race.name}: {run}, where {race.result} is right")
    return run


def peers(runner, wanted):
    yield ["Job", "Ours", "In Y", "Fastest peer", "Ratio", "MB", "Target", "Met"]
    races = [race for race in RACES if wanted(race) and make_command(runner, race)]
    # The peers' times are those of their best number of threads for a jump, and of one for a search
    entries = [(race, [] if race.file else ["--threads", "1"]) for race in races]
    entries += [(race, ["--threads", "2"]) for race in races if race.name == "search"]
    if not races:
        return
    laps = [[runner.time(YARDSTICK, LONGEST_RUN, len),
             *(run_race(runner, *entry) for entry in entries)] for _ in range(LAPS)]
    yardstick, *runs = (min(own, key=lambda run: run.seconds) for own in zip(*laps))

    yield ["Y", time(yardstick.seconds), "1", "", "", "", "", ""]
    for race, run in zip(races, runs):
        ours = run.seconds / yardstick.seconds
        beside = [f"{race.peer:g} Y", ratio(race.peer / ours)] if race.peer else ["", ""]
        yield [race.title, time(run.seconds), f"{ours:.3f}", *beside,
               f"{run.megabytes:.0f}", f"{race.target:g} Y",
               verdict(ours <= race.target and run.megabytes <= race.megabytes)]
        if race.name == "search":
            gain = run.seconds / runs[-1].seconds
            yield ["The same on two threads, beside one", time(runs[-1].seconds), "", "",
                   ratio(gain), f"{runs[-1].megabytes:.0f}", f"{THREAD_TARGET}×",
                   verdict(gain >= THREAD_TARGET)]
