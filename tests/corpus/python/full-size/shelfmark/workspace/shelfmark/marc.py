"""Reads MARC 21 records in the line-per-field text form (.mrk)."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from .records import Refused


@dataclass
class Record:
    fields: list[tuple[str, list[tuple[str, str]]]] = field(default_factory=list)

    def values(self, tag: str, code: str) -> list[str]:
        return [text for name, parts in self.fields if name == tag for key, text in parts if key == code]

    def first(self, tag: str, code: str) -> str:
        return next(iter(self.values(tag, code)), "")


@dataclass(frozen=True)
class Description:
    title: str
    year: int | None
    isbn: str | None
    call_number: str
    subjects: tuple[str, ...]


def read_records(text: str) -> list[Record]:
    records = [Record()]
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            records.append(Record())
            continue
        found = re.fullmatch(r"=(LDR|\d{3})  (.*)", line)
        if not found:
            raise Refused(f"line {number} is not a MARC field")
        chunks = found[2].split("$")[1:]
        parts = [(chunk[0], chunk[1:].replace("{dollar}", "$")) for chunk in chunks if chunk]
        records[-1].fields.append((found[1], parts))
    return [record for record in records if record.fields]


def isbn13(text: str) -> str | None:
    """The thirteen-digit form of an ISBN, or None if the check digit is wrong."""
    digits = re.match(r"[\dX]*", text.upper().replace("-", ""))[0]
    if re.fullmatch(r"\d{9}[\dX]", digits):
        values = [10 if digit == "X" else int(digit) for digit in digits]
        if sum(value * (10 - place) for place, value in enumerate(values)) % 11:
            return None
        return _with_check("978" + digits[:9])
    if re.fullmatch(r"\d{13}", digits) and _with_check(digits[:12]) == digits:
        return digits
    return None


def _with_check(stem: str) -> str:
    total = sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(stem))
    return stem + str(-total % 10)


def _bare(text: str) -> str:
    return text.strip().rstrip(" /:;,.")


def describe(record: Record) -> Description:
    title = ": ".join(filter(None, (_bare(record.first("245", code)) for code in "ab")))
    year = re.search(r"\d{4}", record.first("264", "c") or record.first("260", "c"))
    return Description(
        title=title or "[untitled]",
        year=int(year[0]) if year else None,
        isbn=next(filter(None, map(isbn13, record.values("020", "a"))), None),
        call_number=f"{record.first('050', 'a')} {record.first('050', 'b')}".strip(),
        subjects=tuple(dict.fromkeys(_bare(text) for text in record.values("650", "a"))),
    )
