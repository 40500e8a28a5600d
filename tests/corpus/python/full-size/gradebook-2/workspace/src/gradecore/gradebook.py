"""Weighted course grades."""

from __future__ import annotations

import heapq
from collections import defaultdict
from dataclasses import dataclass

from .exceptions import UnknownName


@dataclass(frozen=True)
class Entry:
    task: str
    category: str
    earned: float
    possible: float
    excused: bool = False


@dataclass(frozen=True)
class Summary:
    categories: dict
    overall: float | None


class Gradebook:
    def __init__(self, weights, drops=None):
        self.weights = dict(weights)
        self.drops = dict(drops or {})
        self._entries = defaultdict(dict)

    def record(self, student: str, entry: Entry) -> None:
        if entry.category not in self.weights:
            raise UnknownName("category", entry.category, self.weights)
        self._entries[student][entry.task] = entry

    def entries(self, student: str) -> list[Entry]:
        return list(self._entries[student].values())

    def category_percent(self, student: str, category: str) -> float | None:
        pool = [e for e in self.entries(student) if e.category == category and not e.excused]
        if not pool:
            return None
        keep = max(1, len(pool) - self.drops.get(category, 0))
        best = heapq.nlargest(keep, pool, key=lambda e: e.earned / e.possible)
        return 100 * sum(e.earned for e in best) / sum(e.possible for e in best)

    def summary(self, student: str) -> Summary:
        categories = {name: self.category_percent(student, name) for name in self.weights}
        active = {name: value for name, value in categories.items() if value is not None}
        weight = sum(self.weights[name] for name in active)
        if not weight:
            return Summary(categories, None)
        overall = sum(value * self.weights[name] for name, value in active.items()) / weight
        return Summary(categories, overall)
