"""How lifts compare with one another."""

from __future__ import annotations

from typing import Mapping, NamedTuple

#: Usual one-rep max as a share of the squat's.
PROPORTIONS = {
    "squat": 1.0,
    "deadlift": 1.2,
    "bench": 0.75,
    "row": 0.65,
    "press": 0.48,
    "front squat": 0.85,
}


class Standing(NamedTuple):
    lift: str
    actual: float
    expected: float

    @property
    def difference(self) -> float:
        return self.actual / self.expected - 1


def compare(maxes: Mapping[str, float]) -> list[Standing]:
    """Weakest first. Each lift is judged against what the others imply."""
    implied = {lift: kg / PROPORTIONS[lift] for lift, kg in maxes.items() if lift in PROPORTIONS}
    if len(implied) < 2:
        return []
    standings = []
    for lift, own in implied.items():
        others = (sum(implied.values()) - own) / (len(implied) - 1)
        standings.append(Standing(lift, maxes[lift], others * PROPORTIONS[lift]))
    return sorted(standings, key=lambda standing: standing.difference)
