"""Turns the text of a log into sets."""

from __future__ import annotations

from datetime import date
from itertools import takewhile
from typing import Iterator

from .core import IronbookError, Set, lift_name

UNITS = {"kg": 1.0, "lb": 0.45359237}


def weight(text: str) -> float:
    for suffix, factor in UNITS.items():
        if text.endswith(suffix):
            return round(float(text.removesuffix(suffix)) * factor, 2 if factor == 1 else 1)
    return float(text)


def group(token: str) -> Iterator[tuple[float, int]]:
    """The (kg, reps) pairs of one token."""
    body, at, load = token.partition("@")
    left, right = body.split("x")
    if at:
        for _ in range(int(left)):
            yield weight(load), int(right)
    else:
        for reps in right.split(","):
            yield weight(left), int(reps)


class _Reader:
    def __init__(self) -> None:
        self.day: date | None = None
        self.sets: list[Set] = []

    def feed(self, words: list[str]) -> None:
        name = list(takewhile(lambda word: not word[0].isdigit(), words))
        if not name:
            self.day = date.fromisoformat(" ".join(words))
            return
        if self.day is None:
            raise IronbookError("start with a date such as 2025-01-31")
        if len(name) == len(words):
            raise IronbookError("this lift has no sets")
        lift = lift_name(" ".join(name))
        for token in words[len(name) :]:
            self.sets.extend(Set(self.day, lift, kg, reps) for kg, reps in group(token))


def read(text: str) -> list[Set]:
    """Every set in the log, oldest day first and in written order within a day."""
    state = _Reader()
    for index, line in enumerate(text.splitlines()):
        words = line.split("#")[0].lower().split()
        if not words:
            continue
        try:
            state.feed(words)
        except IronbookError as error:
            raise IronbookError(f"line {index + 1}: {error}") from None
        except ValueError:
            raise IronbookError(f"line {index + 1}: not understood: {line.strip()}") from None
    return sorted(state.sets, key=lambda one: one.day)
