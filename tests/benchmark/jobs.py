# SPDX-License-Identifier: GPL-3.0-or-later
"""What the benchmark runs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Soup:
    rule: str
    width: int
    height: int
    seed: int = 1


@dataclass(frozen=True)
class Job:
    name: str
    title: str
    source: Soup | str  # A soup, or a file in Golly's Patterns folder
    generations: int
    algorithm: str = "QuickLife"  # bgolly's best for it
    target: float = 0  # Times bgolly's speed
    twin_of: str = ""  # The job that it should be about as fast as
    saves: bool = False
    tuning: tuple = ()  # The best megabytes and step that were found for bgolly

    @property
    def is_finite(self):
        return isinstance(self.source, Soup) and ":" in self.source.rule


def bounded(rule, topology, width, height=None, seed=1):
    height = height or width
    return Soup(f"{rule}:{topology}{width},{height}", width, height, seed)


def endless(side, rule="B3/S23"):
    return Soup(rule, side, side)


LIFE = "B3/S23"
BUGS = "R5,C0,M1,S34..58,B34..45,NM"
RANGE = "Larger than Life"
HASHLIFE_MEAN_TARGET = 3.5

# A HashLife job's target is the ratio of the fastest public program on it.
JOBS = [
    Job("torus", "Soup on a 2048² torus", bounded(LIFE, "T", 2048), 512, target=100),
    Job("walls", "The same with walls", bounded(LIFE, "P", 2048), 512, target=100),
    Job("soup-1024", "1024² soup, endless", endless(1024), 20_000, target=6),
    Job("soup-4096", "4096² soup, endless", endless(4096), 20_000, target=8),
    Job("lidka", "Lidka", "Life/Methuselahs/lidka-predecessor.rle", 100_000, target=6),
    Job("highlife", "B36/S23, 1024² torus", bounded("B36/S23", "T", 1024), 1000, target=120),
    Job("tlife", "B3/S2-i34q, the same", bounded("B3/S2-i34q", "T", 1024), 1000, target=48),
    Job("star-wars", "345/2/4, the same", bounded("345/2/4", "T", 1024), 100, "Generations", 150),
    Job("bugs", "Bugs, range 5, 1024² torus", bounded(BUGS, "T", 1024), 2000, RANGE, 15),
    Job("circle", "A circle of range 20, 512² torus",
        bounded("R20,C0,M1,S370..660,B370..500,NC", "T", 512), 200, RANGE, 12),
    Job("load-save", "Load and save an 8192² soup", endless(8192), 0, target=10, saves=True),
    Job("metacatacryst", "Metacatacryst", "HashLife/metacatacryst.mc", 2**34, "HashLife", 2.0),
    Job("turing", "Turing machine", "Life/Signal-Circuitry/Turing-Machine-3-state.rle", 2**30,
        "HashLife", 2.4),
    Job("metapixel", "Metapixel galaxy", "HashLife/metapixel-galaxy.mc.gz", 2**28, "HashLife", 2.8),
    Job("twinprimes", "Twin primes", "Life/Miscellaneous/twinprimes.rle", 10**6, "HashLife", 1.4),
    Job("novelty", "Unlimited novelty", "HashLife/unlimited-novelty.mc", 2**18, "HashLife", 3.8),
    Job("wireworld", "WireWorld primes", "WireWorld/primes.mc", 2**24, "RuleLoader", 2,
        tuning=(256, 2**18)),
    Job("evoloop", "Evoloop", "Loops/Evoloop.rle", 2**14, "RuleLoader", 1.9,
        tuning=(16, 32)),
    Job("nobili", "Nobili32 replicator", "Self-Rep/JvN/N-compressed-replicator.rle", 2**23, "JvN",
        2,
        tuning=(256, 2**23)),
    Job("ant", "Ant LLRR", "Turmites/LangtonsAnt_LLRR.rle", 2**22, "RuleLoader", 11,
        tuning=(10, 8192)),
    Job("hpp", "HPP gas, 256² torus", bounded("HPP", "T", 256), 300, "RuleLoader", 60,
        tuning=(10, 1)),
]

TWINS = [
    Job("odd-torus", "Soup on a 1999×2111 torus", bounded(LIFE, "T", 1999, 2111, 2), 499,
        twin_of="torus"),
    Job("odd-klein", "Soup on a 2101×1901 Klein bottle", bounded(LIFE, "K", 2101, 1901, 3), 531,
        twin_of="torus"),
    Job("odd-walls", "Soup within 2500×1501 walls", bounded(LIFE, "P", 2500, 1501, 4), 555,
        twin_of="walls"),
    Job("odd-soup", "1100×901 soup, endless", Soup(LIFE, 1100, 901, 5), 19_999,
        twin_of="soup-1024"),
    Job("highlife-soup", "B36/S23, 1000² soup, endless", Soup("B36/S23", 1000, 1000, 6), 10_001,
        twin_of="soup-1024"),
    Job("odd-large-soup", "3001×4999 soup, endless", Soup(LIFE, 3001, 4999, 7), 17_777,
        twin_of="soup-4096"),
    Job("iwona", "Iwona", "Life/Methuselahs/iwona.rle", 99_999, twin_of="lidka"),
    Job("day-night", "B3678/S34678, 1000×1111 torus", bounded("B3678/S34678", "T", 1000, 1111, 8),
        999, twin_of="highlife"),
    Job("just-friends", "B2-a/S12, 999×1050 torus", bounded("B2-a/S12", "T", 999, 1050, 9), 1001,
        twin_of="tlife"),
    Job("brain", "/2/3, 1001×1100 torus", bounded("/2/3", "T", 1001, 1100, 10), 101,
        "Generations", twin_of="star-wars"),
    Job("odd-bugs", "Bugs within 1111×950 walls", bounded(BUGS, "P", 1111, 950, 12), 1999, RANGE,
        twin_of="bugs"),
    Job("odd-circle", "A circle of range 19, 555×470 torus",
        bounded("R19,C0,M0,S333..597,B335..452,NC", "T", 555, 470, 13), 211, RANGE,
        twin_of="circle"),
    Job("odd-load-save", "Load and save a 7001×5003 soup", Soup(LIFE, 7001, 5003, 11), 0,
        twin_of="load-save", saves=True),
    Job("catacryst", "Catacryst", "HashLife/catacryst.mc", 123_456_789, "HashLife",
        twin_of="metacatacryst"),
    Job("metapixel-gun", "Metapixel p216 gun", "HashLife/metapixel-p216-gun.mc.gz", 10**7 + 1,
        "HashLife", twin_of="metapixel"),
    Job("fermat", "Fermat primes", "Life/Miscellaneous/fermat-primes.rle", 333_333, "HashLife",
        twin_of="twinprimes"),
    Job("odd-wireworld", "WireWorld primes, less far", "WireWorld/primes.mc", 5 * 2**20,
        "RuleLoader", twin_of="wireworld",
        tuning=(256, 2**18)),
    Job("sdsr", "SDSR loop", "Loops/SDSR-Loop.rle", 9984, "RuleLoader", twin_of="evoloop",
        tuning=(16, 32)),
    Job("hutton", "Hutton32 replicator", "Self-Rep/JvN/Hutton-replicator.rle", 2**15, "JvN",
        twin_of="nobili",
        tuning=(256, 2**15)),
    Job("turmite", "Computer art turmite", "Turmites/ComputerArt.rle", 3 * 2**20, "RuleLoader",
        twin_of="ant",
        tuning=(10, 8192)),
    Job("odd-hpp", "HPP gas, 301×222 torus", bounded("HPP", "T", 301, 222, 14), 299, "RuleLoader",
        twin_of="hpp",
        tuning=(10, 1)),
]

THREADED = [
    Job("threads-torus", "Soup on an 8192² torus", bounded(LIFE, "T", 8192), 2000),
    Job("threads-hensel", "B3/S2-i34q, 4096² torus", bounded("B3/S2-i34q", "T", 4096), 1000),
    Job("threads-soup", "8192² soup, endless", endless(8192), 2000),
    *(job for job in JOBS + TWINS if job.algorithm == "HashLife" or job.name == "wireworld"),
]

# Pairs of which the second is ten times the work.
SCALED = [
    (Job("scale-cells", "Cells of a torus", bounded(LIFE, "T", 2590), 1000),
     Job("", "", bounded(LIFE, "T", 8192), 1000)),
    (Job("scale-generations", "Generations on a torus", bounded("B36/S23", "T", 4096), 500),
     Job("", "", bounded("B36/S23", "T", 4096), 5000)),
    (Job("scale-soup", "Cells of an endless soup", endless(2590), 2000),
     Job("", "", endless(8192), 2000)),
    (Job("scale-file", "Size of a file to load and save", endless(2590), 0, saves=True),
     Job("", "", endless(8192), 0, saves=True)),
]

# Long enough for the search for a cycle to hold copies of the grid.
LARGE_TORUS = Job("scale-memory", "Soup on a 16384² torus", bounded(LIFE, "T", 16384), 3500)
LARGE_TORUS_MEGABYTES = 200
