"""Estimated and actual maxes."""

from __future__ import annotations

from typing import Callable, NamedTuple, Sequence

from .core import Set, only

FORMULAS: dict[str, Callable[[float, int], float]] = {
    "epley": lambda kg, reps: kg * (30 + reps) / 30,
    "brzycki": lambda kg, reps: kg * 36 / (37 - reps),
    "lombardi": lambda kg, reps: kg * reps**0.1,
}


class Summary(NamedTuple):
    estimate: float | None
    estimated_from: Set | None
    by_reps: list[tuple[int, Set]]


def one_rep_max(one: Set, formula: str = "epley") -> float:
    return one.kg if one.reps == 1 else FORMULAS[formula](one.kg, one.reps)


def heaviest(sets: Sequence[Set], at_least: int) -> Set | None:
    """`max` keeps the first of equals, so the record stays with the day it was set."""
    return max((one for one in sets if one.reps >= at_least), key=lambda one: one.kg, default=None)


def summarise(log, lift: str, formula: str = "epley", rep_counts=(1, 3, 5, 8)) -> Summary | None:
    sets = only(log, lift)
    if not sets:
        return None
    short = [one for one in sets if 0 < one.reps <= 10]
    source = max(short, key=lambda one: one_rep_max(one, formula), default=None)
    table = [(count, best) for count in rep_counts if (best := heaviest(sets, count))]
    return Summary(one_rep_max(source, formula) if source else None, source, table)
