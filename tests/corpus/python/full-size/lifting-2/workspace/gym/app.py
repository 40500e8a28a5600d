"""The command table and the files behind it."""

import json
from functools import cached_property

from ironbook import IronbookError, reader

COMMANDS = {}

DEFAULT_PROFILE = {
    "bar": 20,
    "plates": "25x4,20x2,15x1,10x2,5x2,2.5x2,1.25x1",
    "formula": "epley",
    "misses_before_deload": 3,
    "break_days": 21,
    "steps": {},
}


def arg(*flags, **keywords):
    return flags, keywords


def command(name, *arguments):
    def register(function):
        COMMANDS[name] = (function, arguments)
        return function

    return register


class App:
    def __init__(self, path):
        self.path = path

    @cached_property
    def text(self):
        return self.path.read_text(encoding="utf-8") if self.path.exists() else ""

    @cached_property
    def sets(self):
        return reader.read(self.text)

    @cached_property
    def profile(self):
        file = self.path.with_suffix(".json")
        if not file.exists():
            return DEFAULT_PROFILE
        try:
            return DEFAULT_PROFILE | json.loads(file.read_text(encoding="utf-8"))
        except json.JSONDecodeError as error:
            raise IronbookError(f"{file.name} has a mistake on line {error.lineno}") from None

    def append(self, day, entry):
        addition = f"{entry}\n"
        if not self.sets or self.sets[-1].day != day:
            addition = f"\n{day.isoformat()}\n{addition}"
        updated = (self.text.rstrip("\n") + "\n" + addition).lstrip("\n")
        reader.read(updated)  # refuse to save something we could not load again
        self.path.write_text(updated, encoding="utf-8")
