"""Four-week cycles worked out from a training max."""

from __future__ import annotations

from typing import NamedTuple

from .core import round_down

WAVE = (
    ((0.65, 5), (0.75, 5), (0.85, 5)),
    ((0.70, 3), (0.80, 3), (0.90, 3)),
    ((0.75, 5), (0.85, 3), (0.95, 1)),
    ((0.40, 5), (0.50, 5), (0.60, 5)),
)


class Planned(NamedTuple):
    kg: float
    reps: int
    open_ended: bool


def cycle(one_rep_max: float, margin: float = 0.9, bar: float = 20.0) -> list[list[Planned]]:
    training_max = one_rep_max * margin
    weeks = []
    for number, week in enumerate(WAVE, start=1):
        hard = number < len(WAVE)
        weeks.append(
            [
                Planned(max(bar, round_down(training_max * share)), reps, hard and position == len(week) - 1)
                for position, (share, reps) in enumerate(week)
            ]
        )
    return weeks
