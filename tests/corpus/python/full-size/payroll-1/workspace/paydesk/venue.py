import json
from datetime import date, datetime
from functools import cached_property

from timesheets import Differentials, Money, PunchReader, Ruleset, TimesheetError, Worker

HOUSE_RULES = {
    "round": 15,
    "meal_after": None,
    "week_starts": "mon",
    "min_rest": 11,
    "max_days": 6,
    "holidays": [],
    "points": {"server": 10, "bar": 8, "cook": 5},
}


class Venue:
    """One restaurant's book, loaded when first needed."""

    def __init__(self, path):
        self.path = path

    @cached_property
    def data(self):
        with open(self.path, encoding="utf-8") as handle:
            return json.load(handle)

    def save(self):
        with open(self.path, "w", encoding="utf-8") as handle:
            json.dump(self.data, handle, indent=2)

    def setting(self, key):
        return self.data.get("settings", {}).get(key, HOUSE_RULES[key])

    @cached_property
    def workers(self):
        return {
            row["id"]: Worker(row["id"], row["name"], row["role"], Money.parse(row["rate"]))
            for row in self.data["staff"]
        }

    def worker(self, ident):
        if ident not in self.workers:
            raise TimesheetError(f"{ident} is not on the staff list")
        return self.workers[ident]

    def sheet(self, worker):
        events = [(datetime.fromisoformat(at), kind) for who, at, kind in self.data["punches"] if who == worker.id]
        return PunchReader(self.setting("round"), self.setting("meal_after")).read(events)

    @property
    def first_weekday(self):
        return "mon tue wed thu fri sat sun".split().index(self.setting("week_starts"))

    @property
    def ruleset(self):
        return Ruleset.standard(self.first_weekday)

    @property
    def differentials(self):
        closed = [date.fromisoformat(text) for text in self.setting("holidays")]
        return Differentials().nights(20).weekends(25).holidays(100, closed)
