"""Clause numbers and references to them."""

from __future__ import annotations

import re
from copy import deepcopy
from dataclasses import dataclass
from typing import Callable

from platen.document import Document, PlatenError

REFERENCE = re.compile(r"\[@([^\]]+)\]")
NUMERALS = ((100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"))


def roman(value: int) -> str:
    text = ""
    for size, letters in NUMERALS:
        times, value = divmod(value, size)
        text += letters * times
    return text


def lettered(value: int) -> str:
    return chr(ord("a") + (value - 1) % 26) * ((value + 25) // 26)


@dataclass(frozen=True)
class Scheme:
    """For each depth: how to write the counter, the clause's own number, and a reference to it."""

    counters: tuple[Callable[[int], str], ...] = (str, str, lettered, roman)
    own: tuple[str, ...] = ("{0}.", "{0}.{1}", "({2})", "({3})")
    cited: tuple[str, ...] = ("{0}", "{0}.{1}", "{0}.{1}({2})", "{0}.{1}({2})({3})")

    def write(self, counts: list[int]) -> tuple[str, str]:
        if len(counts) > len(self.counters):
            raise PlatenError(f"clauses go only {len(self.counters)} deep")
        parts = [counter(count) for counter, count in zip(self.counters, counts)]
        level = len(counts) - 1
        return self.own[level].format(*parts), self.cited[level].format(*parts)


def number_clauses(document: Document, scheme: Scheme = Scheme()) -> Document:
    result = deepcopy(document)
    counts: list[int] = []
    targets = {}
    for clause in result.clauses():
        if clause.depth == len(counts) + 1:
            counts.append(1)
        elif clause.depth <= len(counts):
            del counts[clause.depth :]
            counts[-1] += 1
        else:
            raise PlatenError(f"clause {clause.words!r} skips a level")
        clause.number, targets[clause.name] = scheme.write(counts)

    for node in result:
        try:
            node.words = REFERENCE.sub(lambda match: targets[match[1]], node.words)
        except KeyError as error:
            raise PlatenError(f"reference to unknown clause {error}") from None
    return result
