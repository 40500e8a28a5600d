"""The text format of a log."""

import re
from datetime import date

from .lifts import canonical
from .model import Logbook, LogError, WorkSet

KG_PER_LB = 0.45359237

_WEIGHT = r"(?P<weight>\d+(?:\.\d+)?)(?P<unit>kg|lb)?"
_STRAIGHT = re.compile(rf"(?P<sets>\d+)x(?P<reps>\d+)@{_WEIGHT}")
_LISTED = re.compile(rf"{_WEIGHT}x(?P<reps>\d+(?:,\d+)*)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def _kilograms(match):
    weight = float(match["weight"])
    return round(weight * KG_PER_LB, 1) if match["unit"] == "lb" else weight


def parse_sets(token):
    """`3x5@100` or `100x5,5,4`."""
    if match := _STRAIGHT.fullmatch(token):
        return [WorkSet(_kilograms(match), int(match["reps"]))] * int(match["sets"])
    if match := _LISTED.fullmatch(token):
        return [WorkSet(_kilograms(match), int(reps)) for reps in match["reps"].split(",")]
    raise ValueError(f"cannot read {token!r}")


def parse_entry(line):
    words = line.lower().split()
    split = next((index for index, word in enumerate(words) if word[0].isdigit()), None)
    if not split:
        raise ValueError("expected a lift and then its sets")
    sets = [one for token in words[split:] for one in parse_sets(token)]
    return canonical(" ".join(words[:split])), sets


def parse_log(text):
    book = Logbook()
    session = None
    for number, raw in enumerate(text.splitlines(), start=1):
        line = raw.partition("#")[0].strip()
        try:
            if _DATE.fullmatch(line):
                session = book.session(date.fromisoformat(line))
            elif line and session is None:
                raise ValueError("a date must come first")
            elif line:
                session.add(*parse_entry(line))
        except ValueError as error:
            raise LogError(str(error), number) from None
    return book
