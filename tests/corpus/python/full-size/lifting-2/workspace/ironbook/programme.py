"""What to lift next. Rules are asked in order and the first with an opinion wins."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple, Sequence

from .core import IronbookError, Set, lift_name, only, round_down


class Attempt(NamedTuple):
    day: date
    kg: float
    passed: bool


class Target(NamedTuple):
    lift: str
    sets: int
    reps: int
    kg: float
    rule: str


@dataclass(frozen=True)
class Comeback:
    after_days: int = 21
    keep: float = 0.8
    name = "comeback"

    def __call__(self, attempts: Sequence[Attempt], today: date | None) -> float | None:
        if today is None or (today - attempts[-1].day).days <= self.after_days:
            return None
        return round_down(attempts[-1].kg * self.keep)


@dataclass(frozen=True)
class Deload:
    misses: int = 3
    keep: float = 0.9
    name = "deload"

    def __call__(self, attempts: Sequence[Attempt], today: date | None) -> float | None:
        stuck_at = attempts[-1].kg
        run = 0
        for attempt in reversed(attempts):
            if attempt.passed or attempt.kg != stuck_at:
                break
            run += 1
        return round_down(stuck_at * self.keep) if run >= self.misses else None


@dataclass(frozen=True)
class Increase:
    step: float = 2.5
    name = "increase"

    def __call__(self, attempts: Sequence[Attempt], today: date | None) -> float | None:
        return attempts[-1].kg + self.step if attempts[-1].passed else None


def usual_step(lift: str) -> float:
    return 5.0 if lift_name(lift).endswith("deadlift") else 2.5


def attempts_at(log: Sequence[Set], lift: str, sets: int, reps: int) -> list[Attempt]:
    found = []
    for day, grouped in groupby(only(log, lift), key=lambda one: one.day):
        done = list(grouped)
        top = max(one.kg for one in done)
        good = sum(one.kg == top and one.reps >= reps for one in done)
        found.append(Attempt(day, top, good >= sets))
    return found


def next_target(log, lift: str, rules, sets: int = 3, reps: int = 5, today: date | None = None) -> Target:
    attempts = attempts_at(log, lift, sets, reps)
    if not attempts:
        raise IronbookError(f"log a session of {lift} first")
    for rule in rules:
        kg = rule(attempts, today)
        if kg is not None:
            return Target(lift_name(lift), sets, reps, kg, rule.name)
    return Target(lift_name(lift), sets, reps, attempts[-1].kg, "repeat")
