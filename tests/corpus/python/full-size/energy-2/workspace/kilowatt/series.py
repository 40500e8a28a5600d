"""A value for each half hour."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, timedelta

STEP = timedelta(minutes=30)


def floor_step(moment: datetime) -> datetime:
    return moment - (moment - datetime.min) % STEP


def minute_of(moment: datetime) -> int:
    return moment.hour * 60 + moment.minute


class Series(Mapping):
    """Read-only, and always iterated in time order."""

    def __init__(self, points: Iterable[tuple[datetime, float]] = ()):
        self._points = dict(sorted(points))

    def __getitem__(self, moment: datetime) -> float:
        return self._points[moment]

    def __iter__(self) -> Iterator[datetime]:
        return iter(self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __sub__(self, other: Series) -> Series:
        return Series((at, self.get(at, 0.0) - other.get(at, 0.0)) for at in {*self, *other})

    def total(self) -> float:
        return sum(self._points.values())

    def daily(self) -> Series:
        sums: dict[datetime, float] = {}
        for at, value in self.items():
            midnight = at.replace(hour=0, minute=0)
            sums[midnight] = sums.get(midnight, 0.0) + value
        return Series(sums.items())
