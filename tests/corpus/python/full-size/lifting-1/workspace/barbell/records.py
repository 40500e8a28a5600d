"""Personal bests."""

from dataclasses import dataclass
from datetime import date

MOST_REPS_TO_ESTIMATE = 12


@dataclass(frozen=True)
class Record:
    value: float
    weight: float
    reps: int
    day: date


def estimate_max(weight, reps):
    """The Epley formula, or None where it cannot be trusted."""
    if not 1 <= reps <= MOST_REPS_TO_ESTIMATE:
        return None
    return weight if reps == 1 else weight * (1 + reps / 30)


def _best(history, measure):
    best = None
    for day, sets in history:
        for one in sets:
            value = measure(one)
            if value is not None and (best is None or value > best.value):
                best = Record(value, one.weight, one.reps, day)
    return best


def best_estimate(history):
    return _best(history, lambda one: estimate_max(one.weight, one.reps))


def rep_maxes(history, counts=(1, 3, 5, 10)):
    """The heaviest weight moved for at least each number of reps."""
    table = {}
    for count in counts:
        record = _best(history, lambda one: one.weight if one.reps >= count else None)
        if record:
            table[count] = record
    return table
