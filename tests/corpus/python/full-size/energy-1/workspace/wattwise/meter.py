"""From cumulative register readings to energy per half hour."""

from dataclasses import dataclass
from datetime import datetime, time
from itertools import groupby, pairwise

from .clock import HALF_HOUR, slot_start
from .errors import MeterError


@dataclass(frozen=True)
class Reading:
    at: datetime
    imported: float
    exported: float = 0.0


@dataclass
class Slot:
    start: datetime
    imported: float = 0.0
    exported: float = 0.0
    estimated: bool = False

    @property
    def net(self) -> float:
        """Positive when the house drew more than it gave."""
        return self.imported - self.exported


def _advance(before: float, after: float, digits: int, at: datetime) -> float:
    if after >= before:
        return after - before
    top = 10**digits
    if before > 0.99 * top and after < 0.01 * top:
        return top - before + after
    raise MeterError(f"the meter went backwards at {at:%Y-%m-%d %H:%M}")


def _shares(start: datetime, end: datetime):
    """Each half hour that start..end touches, with the fraction of the span inside it."""
    cursor = start
    while cursor < end:
        edge = min(slot_start(cursor) + HALF_HOUR, end)
        yield slot_start(cursor), (edge - cursor) / (end - start)
        cursor = edge


def half_hours(readings, digits: int = 5) -> list[Slot]:
    """Spread the energy between readings evenly. Of two readings at one time the later given counts."""
    latest = {reading.at: reading for reading in readings}
    slots: dict[datetime, Slot] = {}
    for first, second in pairwise(latest[at] for at in sorted(latest)):
        drawn = _advance(first.imported, second.imported, digits, second.at)
        given = _advance(first.exported, second.exported, digits, second.at)
        sparse = second.at - first.at > HALF_HOUR
        for start, share in _shares(first.at, second.at):
            slot = slots.setdefault(start, Slot(start))
            slot.imported += drawn * share
            slot.exported += given * share
            slot.estimated |= sparse
    return list(slots.values())


def by_day(slots) -> list[Slot]:
    days = []
    for day, group in groupby(slots, key=lambda slot: slot.start.date()):
        total = Slot(datetime.combine(day, time()))
        for slot in group:
            total.imported += slot.imported
            total.exported += slot.exported
            total.estimated |= slot.estimated
        days.append(total)
    return days
