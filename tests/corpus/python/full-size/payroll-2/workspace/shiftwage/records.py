from dataclasses import dataclass
from datetime import datetime

from .money import PayrollError

PUNCH_KINDS = ("in", "out", "break", "back")


@dataclass(frozen=True)
class Employee:
    id: str
    name: str
    role: str
    rate: int


@dataclass(frozen=True)
class Punch:
    at: datetime
    kind: str

    def __post_init__(self):
        if self.kind not in PUNCH_KINDS:
            raise PayrollError(f"unknown punch kind: {self.kind}")


@dataclass(frozen=True)
class Span:
    start: datetime
    end: datetime

    @property
    def minutes(self):
        return int((self.end - self.start).total_seconds() // 60)


@dataclass(frozen=True)
class Shift(Span):
    breaks: tuple = ()

    @property
    def day(self):
        """A shift belongs to the day on which it began."""
        return self.start.date()

    @property
    def unpaid(self):
        return sum(pause.minutes for pause in self.breaks)

    @property
    def paid(self):
        return self.minutes - self.unpaid

    def worked(self):
        """The stretches between the breaks."""
        cursor = self.start
        for pause in self.breaks:
            yield Span(cursor, pause.start)
            cursor = pause.end
        yield Span(cursor, self.end)
