# SPDX-License-Identifier: GPL-3.0-or-later
"""The benchmark's tables. Each yields its column titles and then its rows."""

import os
import statistics
import subprocess
import sys
from contextlib import contextmanager

import jobs
from runner import check_same_population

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


def compare(runner, job):
    ours, theirs = runner.default(job), runner.bgolly(job)
    check_same_population(job, [ours, theirs])
    return ours, theirs, theirs.seconds / ours.seconds


def against_bgolly(runner, picked, targets):
    yield ["Job", "Generations", "Population", "bgolly", "Ours", "Ratio", "Target", "Met",
           "bgolly's MB", "Our MB"]
    for job in picked:
        ours, theirs, gain = compare(runner, job)
        target = targets(job)
        must_be_smaller = job.algorithm == "HashLife" and not job.twin_of
        met = gain >= target and not (must_be_smaller and ours.megabytes > theirs.megabytes)
        yield [job.title, count(job.generations), f"{ours.population:,}", time(theirs.seconds),
               time(ours.seconds), ratio(gain), ratio(target), verdict(met),
               f"{theirs.megabytes:.0f}", f"{ours.megabytes:.0f}"]
        runner.ratios[job.name] = gain


def main_jobs(runner, wanted):
    yield from against_bgolly(runner, filter(wanted, jobs.JOBS), lambda job: job.target)
    ratios = [runner.ratios.get(job.name) for job in jobs.JOBS if job.algorithm == "HashLife"]
    if all(ratios):
        mean = statistics.geometric_mean(ratios)
        yield ["Geometric mean of the last five", "", "", "", "", ratio(mean),
               ratio(jobs.HASHLIFE_MEAN_TARGET), verdict(mean >= jobs.HASHLIFE_MEAN_TARGET), "", ""]


def twins(runner, wanted):
    """A twin's target is half of what its job reached, or was to reach if it has not been run."""
    ratios = {job.name: job.target for job in jobs.JOBS} | runner.ratios
    return against_bgolly(runner, filter(wanted, jobs.TWINS), lambda job: ratios[job.twin_of] / 2)


def engines(runner, wanted):
    kinds = ["dense", "sparse", "hashlife"]
    yield ["Job", "Automatic", "Dense", "Sparse", "HashLife", "To the best",
           f"Within {AUTO_TARGET}×"]
    for job in filter(wanted, jobs.JOBS):
        if job.generations == 0:
            continue
        auto = runner.default(job)
        limit = 1.5 * auto.seconds + 0.1
        runs = {kind: runner.ours(job, "--engine", kind, limit=limit) for kind in kinds
                if kind != ("hashlife" if job.is_finite else "dense")}
        finished = [run for run in runs.values() if run]
        check_same_population(job, [auto, *finished])
        cost = auto.seconds / min((run.seconds for run in finished), default=limit)
        yield [job.title, time(auto.seconds),
               *("" if kind not in runs else time(runs[kind].seconds) if runs[kind]
                 else "> " + time(limit) for kind in kinds),
               ("" if finished else "< ") + ratio(cost), verdict(cost <= AUTO_TARGET)]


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
    for job in filter(wanted, jobs.THREADED):
        one, every = runner.ours(job, "--threads", "1"), runner.default(job)
        with one_core_held():
            held_one, held_every = runner.ours(job, "--threads", "1"), runner.ours(job)
        check_same_population(job, [one, every, held_one, held_every])
        cost = held_every.seconds / held_one.seconds
        yield [job.title, time(one.seconds), time(every.seconds),
               ratio(one.seconds / every.seconds), time(held_one.seconds),
               time(held_every.seconds), ratio(cost), verdict(cost <= BUSY_TARGET)]


def scaling(runner, wanted):
    yield ["Ten times the", "Before", "After", "Time", "MB before", "MB after", "Memory",
           f"Within {SCALE_TARGET}×"]
    for small_job, large_job in jobs.SCALED:
        if wanted(small_job):
            small, large = runner.default(small_job), runner.default(large_job)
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
    "jobs": ("The fourteen jobs", main_jobs),
    "twins": ("Twins", twins),
    "engines": ("The automatic choice", engines),
    "threads": ("Threads", threads),
    "scaling": ("Scaling", scaling),
    "memory": ("Memory", memory),
}
