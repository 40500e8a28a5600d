"""Rating of perceived exertion, where 10 means no more reps were possible."""

from __future__ import annotations

from .core import IronbookError, round_down

# Share of a one-rep max that can be lifted for 1, 2, 3 ... reps at RPE 10.
TO_FAILURE = (1.0, 0.955, 0.922, 0.892, 0.863, 0.837, 0.811, 0.786, 0.762, 0.739, 0.707, 0.68, 0.653, 0.626)


def intensity(reps: int, rpe: float) -> float:
    if not 6 <= rpe <= 10:
        raise IronbookError("RPE runs from 6 to 10")
    position = reps - 1 + (10 - rpe)
    if not 0 <= position <= len(TO_FAILURE) - 1:
        raise IronbookError("that is off the end of the RPE table")
    below = int(position)
    above = min(below + 1, len(TO_FAILURE) - 1)
    return TO_FAILURE[below] + (TO_FAILURE[above] - TO_FAILURE[below]) * (position - below)


def equivalent(kg: float, reps: int, rpe: float, want_reps: int, want_rpe: float) -> float:
    """From a set just done, the weight for another number of reps at another effort."""
    return round_down(kg / intensity(reps, rpe) * intensity(want_reps, want_rpe))
