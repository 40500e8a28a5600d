from datetime import datetime, timedelta

from timesheets.errors import BadPunch
from timesheets.sheet import MINUTE, Entry, Timesheet


class PunchReader:
    """A small state machine over (time, kind) clock events."""

    BOUNCE = timedelta(minutes=2)
    LONGEST_PAID_BREAK = timedelta(minutes=20)
    MEAL = timedelta(minutes=30)

    def __init__(self, grid=1, meal_after=None):
        self.grid = grid
        self.meal_after = meal_after
        self._handlers = {"in": self._arrive, "out": self._leave, "break": self._pause, "back": self._resume}

    def read(self, events):
        self._sheet = Timesheet()
        self._arrived = self._paused = None
        self._gaps = []
        last_seen = {}
        for moment, kind in sorted(events, key=lambda event: event[0]):
            if kind not in self._handlers:
                raise BadPunch(f"what is a {kind!r} punch?")
            if kind in last_seen and moment - last_seen[kind] <= self.BOUNCE:
                continue
            last_seen = {kind: moment}
            if kind != "in" and self._arrived is None:
                self._sheet.orphans.append(moment)
            else:
                self._handlers[kind](moment)
        if self._arrived is not None:
            self._sheet.unclosed.append(self._arrived)
        return self._sheet

    def snap(self, moment):
        midnight = datetime.combine(moment.date(), datetime.min.time())
        ticks = (2 * ((moment - midnight) // MINUTE) + self.grid) // (2 * self.grid)
        return midnight + ticks * self.grid * MINUTE

    def _arrive(self, moment):
        if self._arrived is not None:
            self._sheet.unclosed.append(self._arrived)
        self._arrived, self._paused, self._gaps = moment, None, []

    def _pause(self, moment):
        self._paused = moment

    def _resume(self, moment):
        if self._paused and moment - self._paused > self.LONGEST_PAID_BREAK:
            self._gaps.append((self._paused, moment))
        self._paused = None

    def _leave(self, moment):
        entry = Entry(self.snap(self._arrived), self.snap(moment), self._gaps)
        if self.meal_after and entry.length > self.meal_after and not entry.gaps:
            lunch = entry.start + (entry.length // 2) * MINUTE
            entry.gaps.append((lunch, lunch + self.MEAL))
        self._sheet.entries.append(entry)
        self._arrived = None
