"""Looks for likely mistakes in a feed."""

from collections import Counter
from itertools import combinations, pairwise
from typing import NamedTuple


class Finding(NamedTuple):
    severity: str
    subject: str
    message: str


def _unserved(feed):
    served = {halt.stop for run in feed.runs for halt in run.halts}
    for stop in feed.stops.values():
        if stop.id not in served and not any(feed.paths_from(stop.id)):
            yield Finding("warning", stop.id, "has no buses and no footpath")


def _duplicates(feed):
    for run_id, times in Counter(run.id for run in feed.runs).items():
        if times > 1:
            yield Finding("error", run_id, f"appears {times} times")


def _timings(feed):
    for run in feed.runs:
        for here, there in pairwise(run.halts):
            if there.arrival <= here.departure:
                yield Finding("error", run.id, f"takes no time from {here.stop} to {there.stop}")


def _overtaking(feed):
    for earlier, later in combinations(feed.runs, 2):
        same_road = [halt.stop for halt in earlier.halts] == [halt.stop for halt in later.halts]
        if same_road and later.last.arrival < earlier.last.arrival:
            yield Finding("warning", later.id, f"overtakes {earlier.id}")


def inspect(feed) -> list[Finding]:
    return sorted(finding for check in (_unserved, _duplicates, _timings, _overtaking) for finding in check(feed))
