"""The JSON file that the bistro keeps for each pay period."""

import json
from datetime import date, datetime
from pathlib import Path

import shiftwage as sw

from . import sample

DEFAULTS = {
    "round": 15,
    "meal_after": None,
    "week_starts": "mon",
    "holidays": [],
    "min_rest": 11,
    "points": {"server": 10, "bar": 8, "cook": 5},
}
WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


class Book:
    def __init__(self, raw):
        self.raw = raw
        self.settings = {**DEFAULTS, **raw.get("settings", {})}
        self.staff = [sw.Employee(s["id"], s["name"], s["role"], sw.to_cents(s["rate"])) for s in raw["staff"]]
        self._punches = {person.id: [] for person in self.staff}
        for who, at, kind in raw["punches"]:
            self._punches[self.person(who).id].append(sw.Punch(datetime.fromisoformat(at), kind))

    @classmethod
    def open(cls, path):
        if path is None:
            return cls(sample.week())
        try:
            return cls(json.loads(Path(path).read_text(encoding="utf-8")))
        except (OSError, json.JSONDecodeError) as error:
            raise sw.PayrollError(f"cannot read {path}: {error}") from error

    def person(self, ident):
        for person in self.staff:
            if person.id == ident:
                return person
        raise sw.PayrollError(f"no employee {ident}")

    def card(self, person):
        policy = sw.ClockPolicy(step=self.settings["round"], meal_after=self.settings["meal_after"])
        return sw.read_punches(self._punches[person.id], policy)

    def crew(self):
        return [(person, self.card(person).shifts) for person in self.staff]

    @property
    def overtime(self):
        return sw.OvertimePolicy(week_starts=WEEKDAYS.index(self.settings["week_starts"]))

    @property
    def limits(self):
        return sw.Limits(rest=self.settings["min_rest"] * 60)

    @property
    def bands(self):
        holidays = map(date.fromisoformat, self.settings["holidays"])
        return [sw.night_band(20), sw.weekend_band(25), sw.holiday_band(100, holidays)]
