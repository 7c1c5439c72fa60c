# SPDX-License-Identifier: GPL-3.0-or-later
"""The benchmark's tables. Each yields its column titles and then its rows."""

import os
import statistics
import subprocess
import sys
from contextlib import contextmanager

import jobs
from runner import check_same_population

TWIN_TARGET = 2
AUTO_TARGET = 1.25
BUSY_TARGET = 1.1
SCALE_TARGET = 12


def time(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.2f} s"


def ratio(value):
    return f"{value:.0f}×" if value >= 20 else f"{value:.1f}×" if value >= 2 else f"{value:.2f}×"


def count(number):
    power = number.bit_length() - 1
    return f"2^{power}" if number == 2**power and power > 16 else f"{number:,}"


def verdict(met):
    return "yes" if met else "**no**"


def format_table(title, rows):
    columns = next(rows)
    for index, row in enumerate(rows):
        if index == 0:
            yield f"\n### {title}\n\n| {' | '.join(columns)} |\n|---|{'--:|' * len(columns[1:])}"
        yield f"| {' | '.join(row)} |"


def compare(runner, job):
    ours, theirs = runner.default(job), runner.bgolly(job)
    check_same_population(job, [ours, theirs])
    return ours, theirs, theirs.seconds / ours.seconds


def main_jobs(runner, wanted):
    yield ["Job", "Generations", "Population", "bgolly", "Ours", "Ratio", "Target", "Met",
           "bgolly's MB", "Our MB"]
    gains = []
    for job in filter(wanted, jobs.JOBS):
        ours, theirs, gain = compare(runner, job)
        met = gain >= job.target
        if job.algorithm == "HashLife":
            met = met and ours.megabytes <= theirs.megabytes
            gains.append(gain)
        yield [job.title, count(job.generations), f"{ours.population:,}", time(theirs.seconds),
               time(ours.seconds), ratio(gain), f"{job.target:g}×", verdict(met),
               f"{theirs.megabytes:.0f}", f"{ours.megabytes:.0f}"]

    if len(gains) == sum(job.algorithm == "HashLife" for job in jobs.JOBS):
        mean = statistics.geometric_mean(gains)
        yield ["Geometric mean of the HashLife jobs", "", "", "", "", ratio(mean),
               f"{jobs.HASHLIFE_MEAN_TARGET:g}×", verdict(mean >= jobs.HASHLIFE_MEAN_TARGET), "",
               ""]


def get_speed(runner, job):
    """Cells a second where the work is known, and elsewhere the ratio to bgolly."""
    ours, _, gain = compare(runner, job)
    if not job.is_finite:
        return gain
    return job.source.width * job.source.height * job.generations / ours.seconds


def twins(runner, wanted):
    yield ["Twin", "Generations", "Population", "bgolly", "Ours", "Ratio", "Its job's", "Slowdown",
           f"Within {TWIN_TARGET}×"]
    by_name = {job.name: job for job in jobs.JOBS}
    for twin in filter(wanted, jobs.TWINS):
        job = by_name[twin.twin_of]
        ours, theirs, gain = compare(runner, twin)
        slowdown = get_speed(runner, job) / get_speed(runner, twin)
        yield [twin.title, count(twin.generations), f"{ours.population:,}", time(theirs.seconds),
               time(ours.seconds), ratio(gain), ratio(compare(runner, job)[2]), ratio(slowdown),
               verdict(slowdown <= TWIN_TARGET)]


def engines(runner, wanted):
    yield ["Job", "Automatic", "Sparse", "Dense or HashLife", "To the best",
           f"Within {AUTO_TARGET}×"]
    for job in filter(wanted, jobs.JOBS + jobs.TWINS):
        if job.generations == 0 or job.algorithm == jobs.RANGE or job.tuning:
            continue
        limit = 1.5 * runner.default(job).seconds + 0.1
        kinds = ["auto", "sparse", "dense" if job.is_finite else "hashlife"]
        auto, *forced = runner.race([(job, ["--engine", kind]) for kind in kinds], limit)
        auto = auto or runner.default(job)
        finished = [run for run in forced if run]
        check_same_population(job, [auto, *finished])
        cost = auto.seconds / min((run.seconds for run in finished), default=limit)
        yield [job.title, time(auto.seconds),
               *(time(run.seconds) if run else "> " + time(limit) for run in forced),
               ("" if finished else "< ") + ratio(cost), verdict(cost <= AUTO_TARGET)]


def avx2(runner, wanted):
    yield ["Job", "Default", "AVX2", "Slowdown", "Beside bgolly"]
    for job in filter(wanted, jobs.JOBS if runner.has_avx2 else []):
        default, narrow = runner.race([(job, []), (job, ["--isa", "avx2"])])
        check_same_population(job, [default, narrow])
        yield [job.title, time(default.seconds), time(narrow.seconds),
               ratio(narrow.seconds / default.seconds),
               ratio(runner.bgolly(job).seconds / narrow.seconds)]


@contextmanager
def one_core_held():
    core = max(os.sched_getaffinity(0))
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as spinner:
        try:
            os.sched_setaffinity(spinner.pid, {core})
            yield
        finally:
            spinner.kill()


def threads(runner, wanted):
    yield ["Job", "One thread", "All threads", "Gain", "One, core held", "All, core held", "Cost",
           f"Within {BUSY_TARGET}×"]
    gains = []
    for job in filter(wanted, jobs.THREADED):
        entries = [(job, ["--threads", "1"]), (job, [])]
        one, every = runner.race(entries)
        with one_core_held():
            held_one, held_every = runner.race(entries)
        check_same_population(job, [one, every, held_one, held_every])
        cost = held_every.seconds / held_one.seconds
        if job.algorithm != "QuickLife":
            gains.append(one.seconds / every.seconds)
        yield [job.title, time(one.seconds), time(every.seconds),
               ratio(one.seconds / every.seconds), time(held_one.seconds),
               time(held_every.seconds), ratio(cost), verdict(cost <= BUSY_TARGET)]
    if gains:
        yield ["Geometric mean of the HashLife jobs", "", "",
               ratio(statistics.geometric_mean(gains)), "", "", "", ""]


def scaling(runner, wanted):
    yield ["Ten times the", "Before", "After", "Time", "MB before", "MB after", "Memory",
           f"Within {SCALE_TARGET}×"]
    for small_job, large_job in jobs.SCALED:
        if wanted(small_job):
            small, large = runner.race([(small_job, []), (large_job, [])])
            growth = [large.seconds / small.seconds, large.megabytes / small.megabytes]
            yield [small_job.title, time(small.seconds), time(large.seconds), ratio(growth[0]),
                   f"{small.megabytes:.0f}", f"{large.megabytes:.0f}", ratio(growth[1]),
                   verdict(max(growth) <= SCALE_TARGET)]


def memory(runner, wanted):
    yield ["Job", "Generations", "Time", "MB", f"Within {jobs.LARGE_TORUS_MEGABYTES} MB"]
    for job in filter(wanted, [jobs.LARGE_TORUS]):
        run = runner.default(job)
        yield [job.title, count(job.generations), time(run.seconds), f"{run.megabytes:.0f}",
               verdict(run.megabytes <= jobs.LARGE_TORUS_MEGABYTES)]


TABLES = {
    "jobs": ("The jobs", main_jobs),
    "twins": ("Twins", twins),
    "engines": ("The automatic choice", engines),
    "avx2": ("Without AVX-512", avx2),
    "threads": ("Threads", threads),
    "scaling": ("Scaling", scaling),
    "memory": ("Memory", memory),
}
