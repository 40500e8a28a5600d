"""Catalogue records in the MARC text form."""

from __future__ import annotations

import re
from collections import defaultdict
from itertools import cycle, groupby
from typing import Iterator, NamedTuple

from .models import Refused

SUBFIELD = re.compile(r"\$(\w)([^$]*)")
TRAILING = re.compile(r"[\s/:;,.]+$")


class Description(NamedTuple):
    title: str
    year: int | None
    isbn: str | None
    call_number: str
    subjects: list[str]


def _ean_digit(twelve: str) -> str:
    return str(-sum(int(digit) * weight for digit, weight in zip(twelve, cycle((1, 3)))) % 10)


def normalise_isbn(raw: str) -> str | None:
    code = raw.strip().split(" ")[0].replace("-", "").upper()
    if len(code) == 13 and code.isdigit():
        return code if code[12] == _ean_digit(code[:12]) else None
    if len(code) != 10 or not code[:9].isdigit():
        return None
    expected = "0123456789X"[sum(place * int(digit) for place, digit in enumerate(code[:9], 1)) % 11]
    if code[9] != expected:
        return None
    return f"978{code[:9]}{_ean_digit('978' + code[:9])}"


def _subfields(numbered_lines) -> dict[str, list[str]]:
    """Values keyed by tag and code together, such as "245a"."""
    found = defaultdict(list)
    for number, line in numbered_lines:
        if not line.startswith("=") or line[4:6] != "  ":
            raise Refused(f"line {number} is not a MARC field")
        for code, value in SUBFIELD.findall(line):
            found[line[1:4] + code].append(value.replace("{dollar}", "$").strip())
    return found


def _summarise(found: dict[str, list[str]]) -> Description:
    title = [TRAILING.sub("", part) for part in found["245a"][:1] + found["245b"][:1]]
    years = re.findall(r"\d{4}", " ".join(found["264c"] + found["260c"]))
    isbns = [isbn for isbn in map(normalise_isbn, found["020a"]) if isbn]
    subjects = []
    for heading in found["650a"]:
        heading = TRAILING.sub("", heading)
        if heading not in subjects:
            subjects.append(heading)
    return Description(
        ": ".join(title) or "[untitled]",
        int(years[0]) if years else None,
        isbns[0] if isbns else None,
        " ".join(found["050a"][:1] + found["050b"][:1]),
        subjects,
    )


def parse_mrk(text: str) -> Iterator[Description]:
    for filled, lines in groupby(enumerate(text.splitlines(), 1), key=lambda pair: bool(pair[1].strip())):
        if filled:
            yield _summarise(_subfields(lines))
