"""Builds an index from the terms marked in the text."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import groupby


@dataclass
class Heading:
    term: str
    folios: set[int] = field(default_factory=set)
    below: dict[str, Heading] = field(default_factory=dict)

    def child(self, term: str) -> Heading:
        return self.below.setdefault(term.casefold(), Heading(term))

    def children(self) -> list[Heading]:
        return [self.below[key] for key in sorted(self.below)]

    def locators(self) -> list[str]:
        spans = []
        for _, run in groupby(enumerate(sorted(self.folios)), key=lambda pair: pair[1] - pair[0]):
            first, *rest = (folio for _, folio in run)
            spans.append(f"{first}-{rest[-1]}" if rest else str(first))
        return spans


def compile_index(sheets) -> list[Heading]:
    root = Heading("")
    for sheet in sheets:
        for line in sheet.lines:
            for term in line.terms:
                heading = root
                for part in term.split(":"):
                    heading = heading.child(part.strip())
                heading.folios.add(sheet.folio)
    return root.children()
