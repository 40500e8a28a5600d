"""Ruled boxes for schedules and sign-up sheets."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import zip_longest

from platen.document import PlatenError
from platen.measure import Measure


@dataclass(frozen=True)
class Field:
    title: str
    share: int = 1
    style: str = "left"


class Ruled:
    def __init__(self, fields: list[Field], width: int):
        room = width - 3 * len(fields) - 1
        shares = sum(field.share for field in fields)
        self.fields = fields
        self.widths = [room * field.share // shares for field in fields]
        self.widths[0] += room - sum(self.widths)
        if min(self.widths) < 3:
            raise PlatenError("too many boxes for this paper")

    def rule(self, stroke: str = "-") -> str:
        return "+" + "+".join(stroke * (width + 2) for width in self.widths) + "+"

    def row(self, cells) -> list[str]:
        stacks = [
            [line.text for line in Measure(width, field.style).set(str(cell))] or [""]
            for cell, field, width in zip(cells, self.fields, self.widths)
        ]
        return [
            "| " + " | ".join(text.ljust(width) for text, width in zip(texts, self.widths)) + " |"
            for texts in zip_longest(*stacks, fillvalue="")
        ]

    def draw(self, rows) -> list[str]:
        lines = [self.rule(), *self.row(field.title for field in self.fields), self.rule("=")]
        for cells in rows:
            lines += [*self.row(cells), self.rule()]
        return lines
