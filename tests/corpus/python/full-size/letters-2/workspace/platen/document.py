"""The document tree."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import groupby


class PlatenError(ValueError):
    pass


@dataclass
class Node:
    words: str = ""

    def printed(self) -> str:
        return self.words


class Paragraph(Node):
    pass


class NewPage(Node):
    pass


@dataclass
class Clause(Node):
    depth: int = 1
    name: str = ""
    number: str = ""

    def printed(self) -> str:
        return f"{self.number} {self.words}".strip()


def _node(text: str) -> Node:
    if text == "---":
        return NewPage()
    hashes, _, rest = text.partition(" ")
    if set(hashes) != {"#"}:
        return Paragraph(text)
    name = ""
    if rest.endswith("}") and "{" in rest:
        rest, _, name = rest[:-1].rpartition("{")
    return Clause(rest.strip(), len(hashes), name)


@dataclass
class Document:
    nodes: list[Node] = field(default_factory=list)

    @classmethod
    def read(cls, source: str) -> Document:
        nodes = []
        for filled, lines in groupby(source.splitlines(), key=lambda line: bool(line.strip())):
            if filled:
                nodes.append(_node(" ".join(" ".join(lines).split())))
        return cls(nodes)

    def __iter__(self):
        return iter(self.nodes)

    def clauses(self) -> list[Clause]:
        return [node for node in self.nodes if isinstance(node, Clause)]
