"""Sets running text to a measure."""

from __future__ import annotations

import re
from dataclasses import dataclass

from platen.document import PlatenError

MARK = re.compile(r"\[\[([^\]]+)\]\]")


@dataclass(frozen=True)
class Line:
    text: str
    terms: tuple[str, ...] = ()


def _unmark(text: str) -> tuple[str, list[tuple[int, str]]]:
    shown, marks = "", []
    for position, part in enumerate(MARK.split(text)):
        if position % 2:
            marks.append((len(shown), part))
            part = part.rpartition(":")[2]
        shown += part
    return shown, marks


class Measure:
    STYLES = ("left", "justify", "centre", "right")

    def __init__(self, width: int, style: str = "left"):
        if width <= 0 or style not in self.STYLES:
            raise PlatenError(f"cannot set {style} text {width} wide")
        self.width = width
        self.style = style

    def set(self, source: str) -> list[Line]:
        text, marks = _unmark(source)
        lines = []
        start = 0
        while start < len(text):
            end = self._break_after(text, start)
            terms = tuple(term for offset, term in marks if start <= offset < end)
            placed = self._place(text[start:end], final=end == len(text))
            lines.append(Line(placed.replace("~", " "), terms))
            start = end + (text[end : end + 1] == " ")
        return lines

    def _break_after(self, text: str, start: int) -> int:
        limit = start + self.width
        if limit >= len(text):
            return len(text)
        for end in range(limit, start, -1):
            if text[end] == " " or text[end - 1] == "-":
                return end
        return limit

    def _place(self, text: str, final: bool) -> str:
        spare = self.width - len(text)
        if self.style == "right":
            return " " * spare + text
        if self.style == "centre":
            return " " * (spare // 2) + text
        if self.style == "left" or final or " " not in text:
            return text
        words = text.split(" ")
        for turn in range(spare):
            words[turn % (len(words) - 1)] += " "
        return " ".join(words)
