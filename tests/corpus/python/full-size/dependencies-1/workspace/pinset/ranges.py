"""A range is a union of spans on the version line."""

import re
from typing import NamedTuple

from .errors import BadRange, BadVersion
from .version import Version

_TOKEN = re.compile(r"(?P<op>[<>]=?|[=^~])?(?P<core>[\dx*.]+)(?P<tail>[-+].+)?")


class Span(NamedTuple):
    low: Version | None = None
    high: Version | None = None
    low_open: bool = False
    high_open: bool = True

    def holds(self, version):
        if self.low and (version < self.low or (self.low_open and version == self.low)):
            return False
        if self.high and (self.high < version or (self.high_open and version == self.high)):
            return False
        return True


def _after(numbers):
    return Version(*numbers[:-1], numbers[-1] + 1)


def _span(token):
    found = _TOKEN.fullmatch(token)
    if not found:
        raise BadVersion(token)
    numbers = [int(piece) for piece in found["core"].split(".") if piece.isdigit()]
    if not numbers:
        return Span()
    whole = len(numbers) >= 3
    base = Version.parse(found["core"] + (found["tail"] or "")) if whole else Version(*numbers)
    match found["op"]:
        case ">=":
            return Span(low=base)
        case ">":
            return Span(low=base, low_open=True) if whole else Span(low=_after(numbers))
        case "<":
            return Span(high=base)
        case "<=":
            return Span(high=base, high_open=False) if whole else Span(high=_after(numbers))
        case "~":
            return Span(base, _after(numbers[:2]))
        case "^":
            keep = 1
            while keep < len(numbers) and numbers[keep - 1] == 0:
                keep += 1
            return Span(base, _after(numbers[:keep]))
    return Span(base, base, high_open=False) if whole else Span(base, _after(numbers))


class Range:
    def __init__(self, text):
        self.text = text.strip()
        try:
            self.branches = [[_span(token) for token in branch.split()] for branch in text.split("||")]
        except BadVersion:
            raise BadRange(text) from None

    def __contains__(self, version):
        return any(self._admits(spans, version) for spans in self.branches)

    @staticmethod
    def _admits(spans, version):
        previews = {end.core for span in spans for end in (span.low, span.high) if end and end.pre}
        if version.pre and version.core not in previews:
            return False
        return all(span.holds(version) for span in spans)

    def __str__(self):
        return self.text
