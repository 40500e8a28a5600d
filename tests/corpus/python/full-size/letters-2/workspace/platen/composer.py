"""Flows a document on to sheets."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Callable

from platen.document import Document, NewPage, Node, PlatenError
from platen.measure import Line, Measure

Flow = list[tuple[Node | None, Line]]


@dataclass
class Sheet:
    folio: int
    lines: list[Line] = field(default_factory=list)

    @property
    def text(self) -> list[str]:
        return [line.text for line in self.lines]


class Composer:
    """`may_break(owners, at)` can veto a break before line `at`; `owners` gives each line's node, or None for a gap."""

    def __init__(self, width: int, depth: int, style: str = "left", may_break: Callable | None = None):
        if depth < 1:
            raise PlatenError("a sheet needs some lines")
        self.measure = Measure(width, style)
        self.depth = depth
        self.may_break = may_break or (lambda owners, at: True)

    def compose(self, document: Document) -> list[Sheet]:
        sheets = []
        for flow in self._flows(document):
            while flow:
                cut = self._cut(flow)
                taken, flow = flow[:cut], flow[cut:]
                if taken[-1][0] is None:
                    taken.pop()
                if flow and flow[0][0] is None:
                    flow.pop(0)
                sheets.append(Sheet(len(sheets) + 1, [line for _, line in taken]))
        return sheets

    def _flows(self, document: Document) -> list[Flow]:
        flows: list[Flow] = [[]]
        for node in document:
            if isinstance(node, NewPage):
                flows.append([])
                continue
            if flows[-1]:
                flows[-1].append((None, Line("")))
            flows[-1].extend((node, line) for line in self.measure.set(node.printed()))
        return flows

    def _cut(self, flow: Flow) -> int:
        if len(flow) <= self.depth:
            return len(flow)
        owners = [node for node, _ in flow]
        allowed = (at for at in range(self.depth, 0, -1) if self.may_break(owners, at))
        return next(allowed, self.depth)
