"""Types and helpers that the other modules share."""

from __future__ import annotations

import math
from datetime import date
from typing import Iterable, NamedTuple


class IronbookError(ValueError):
    """Raised for input that a person can put right."""


class Set(NamedTuple):
    day: date
    lift: str
    kg: float
    reps: int

    @property
    def tonnage(self) -> float:
        return self.kg * self.reps


NICKNAMES = {
    "bp": "bench",
    "bench press": "bench",
    "dl": "deadlift",
    "ohp": "press",
    "military press": "press",
    "rdl": "romanian deadlift",
    "sq": "squat",
}


def lift_name(written: str) -> str:
    name = " ".join(written.casefold().split())
    return NICKNAMES.get(name, name)


def only(sets: Iterable[Set], lift: str) -> list[Set]:
    wanted = lift_name(lift)
    return [one for one in sets if one.lift == wanted]


def round_down(kg: float, step: float = 2.5) -> float:
    return math.floor(kg / step + 1e-9) * step
