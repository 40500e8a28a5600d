"""Library of Congress call numbers."""

from __future__ import annotations

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Iterable, Sequence

from .records import Copy

_SHAPE = re.compile(
    r"(?P<letters>[A-Z]{1,3})\s*(?P<number>\d{1,4}(?:\.\d+)?)"
    r"(?P<cutters>(?:\s*\.?[A-Z]\d+){0,2})"
    r"(?:\s+(?P<year>\d{4}))?(?:\s+V\.\s*(?P<volume>\d+))?"
)


@dataclass(frozen=True, order=True)
class CallNumber:
    letters: str
    number: Decimal
    cutters: tuple[tuple[str, Decimal], ...]
    year: int
    volume: int

    @classmethod
    def parse(cls, text: str) -> CallNumber | None:
        found = _SHAPE.fullmatch(text.strip().upper())
        if not found:
            return None
        # The digits of a cutter are a decimal fraction, so B45 files before B5.
        cutters = tuple(
            (letter, Decimal("0." + digits)) for letter, digits in re.findall(r"([A-Z])(\d+)", found["cutters"])
        )
        year, volume = int(found["year"] or 0), int(found["volume"] or 0)
        return cls(found["letters"], Decimal(found["number"]), cutters, year, volume)


def shelf_order(copies: Iterable[Copy]) -> list[Copy]:
    """Copies from left to right. Those with no usable number go at the end, by title."""
    marked = [(CallNumber.parse(copy.call_number), copy) for copy in copies]
    filed = sorted((pair for pair in marked if pair[0]), key=lambda pair: (pair[0], pair[1].barcode))
    loose = sorted((copy for number, copy in marked if not number), key=lambda copy: copy.title)
    return [copy for _, copy in filed] + loose


def misplaced(scanned: Sequence[Copy]) -> list[Copy]:
    """The fewest copies to pull so that the rest of a scanned shelf is in order."""
    rank = {copy.barcode: place for place, copy in enumerate(shelf_order(scanned))}
    runs: list[list[str]] = []
    for copy in scanned:
        before = [run for run in runs if rank[run[-1]] < rank[copy.barcode]]
        runs.append(max(before, key=len, default=[]) + [copy.barcode])
    keep = set(max(runs, key=len, default=[]))
    return [copy for copy in scanned if copy.barcode not in keep]
