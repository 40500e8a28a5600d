from dataclasses import dataclass, field
from datetime import datetime, timedelta

from timesheets.money import Money

MINUTE = timedelta(minutes=1)


@dataclass
class Worker:
    id: str
    name: str
    role: str
    rate: Money


@dataclass
class Entry:
    """One stay at work. `gaps` holds the unpaid (start, end) pairs."""

    start: datetime
    end: datetime
    gaps: list = field(default_factory=list)

    @property
    def date(self):
        return self.start.date()

    @property
    def length(self):
        return (self.end - self.start) // MINUTE

    @property
    def deducted(self):
        return sum((end - start) // MINUTE for start, end in self.gaps)

    @property
    def payable(self):
        return self.length - self.deducted

    def paid_minutes(self):
        """The start of every minute that is paid."""
        for offset in range(self.length):
            moment = self.start + offset * MINUTE
            if not any(start <= moment < end for start, end in self.gaps):
                yield moment


@dataclass
class Timesheet:
    entries: list = field(default_factory=list)
    unclosed: list = field(default_factory=list)
    orphans: list = field(default_factory=list)

    def __iter__(self):
        return iter(self.entries)

    @property
    def payable(self):
        return sum(entry.payable for entry in self)

    @property
    def clean(self):
        return not (self.unclosed or self.orphans)
