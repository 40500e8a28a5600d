from dataclasses import dataclass, field
from datetime import date


class LogError(Exception):
    def __init__(self, message, line=None):
        super().__init__(f"line {line}: {message}" if line else message)
        self.line = line


@dataclass(frozen=True)
class WorkSet:
    weight: float
    reps: int


@dataclass
class Session:
    day: date
    lifts: dict[str, list[WorkSet]] = field(default_factory=dict)

    def add(self, lift, sets):
        self.lifts.setdefault(lift, []).extend(sets)


class Logbook:
    """Sessions by date. Iterating gives the oldest first."""

    def __init__(self):
        self._sessions = {}

    def __iter__(self):
        return iter(sorted(self._sessions.values(), key=lambda session: session.day))

    def __len__(self):
        return len(self._sessions)

    def session(self, day):
        return self._sessions.setdefault(day, Session(day))

    def history(self, lift):
        """(day, sets) for each session that included the lift."""
        return [(session.day, session.lifts[lift]) for session in self if lift in session.lifts]
