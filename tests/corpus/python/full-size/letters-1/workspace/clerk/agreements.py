"""Prepares hire agreements and other formal drafts."""

import re
from dataclasses import replace
from string import ascii_lowercase

from foolscap import DraftError, Kind, parse

from .house_style import INDENT

CITATION = re.compile(r"\[@([\w-]+)\]")
UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]


def _marks(path):
    marks = [str(path[0])]
    if len(path) > 1:
        marks.append(f".{path[1]}")
    if len(path) > 2:
        laps, letter = divmod(path[2] - 1, 26)
        marks.append(f"({ascii_lowercase[letter] * (laps + 1)})")
    if len(path) > 3:
        marks.append(f"({'x' * (path[3] // 10)}{UNITS[path[3] % 10]})")
    return marks


def prepare(source):
    path = []
    known = {}
    blocks = []
    for block in parse(source):
        if block.kind is Kind.HEADING:
            if block.level > len(path) + 1:
                raise DraftError(f"'{block.text}' skips a level")
            path = (path + [0])[: block.level]
            path[-1] += 1
            marks = _marks(path)
            full = "".join(marks)
            if block.anchor:
                known[block.anchor] = full
            block = replace(block, label={1: full + ".", 2: full}.get(block.level, marks[-1]))
        blocks.append(block)

    def cite(match):
        if match[1] not in known:
            raise DraftError(f"nothing is called {match[1]}")
        return known[match[1]]

    return [replace(block, text=CITATION.sub(cite, block.text)) for block in blocks]


def outline(blocks):
    for block in blocks:
        if block.kind is Kind.BREAK:
            yield "---"
        else:
            yield INDENT * max(block.level - 1, 0) + block.display
