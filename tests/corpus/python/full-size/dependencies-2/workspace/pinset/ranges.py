"""Ranges such as ``^1.2``, ``>=1 <3`` or ``1.x || 2.4.0``."""

import operator
import re

from .errors import BadRange, BadVersion
from .version import Version

_TERM = re.compile(r"(>=|<=|>|<|=|\^|~)?(.+)")
_TESTS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}


def _partial(text):
    """The lowest version `text` could mean, and how many places it spelled out."""
    pieces = text.split(".")
    while pieces and pieces[-1] in ("x", "*") and "-" not in text:
        pieces.pop()
    if len(pieces) >= 3:
        return Version.parse(text), 3
    return Version.parse(".".join(pieces + ["0"] * (3 - len(pieces)))), len(pieces)


def _bump(version, place):
    numbers = list(version.core[:place])
    numbers[-1] += 1
    return Version(*numbers)


def _comparators(term):
    sign, rest = _TERM.fullmatch(term).groups()
    low, places = _partial(rest)
    if places == 0:
        return []
    if sign == "^":
        leading = next((i for i, number in enumerate(low.core[:places], 1) if number), places)
        return [(">=", low), ("<", _bump(low, leading))]
    if sign == "~":
        return [(">=", low), ("<", _bump(low, min(places, 2)))]
    if places == 3 or sign in (">=", "<"):
        return [(sign or "=", low)]
    ceiling = _bump(low, places)
    if sign == ">":
        return [(">=", ceiling)]
    if sign == "<=":
        return [("<", ceiling)]
    return [(">=", low), ("<", ceiling)]


class Range:
    def __init__(self, text):
        self.text = text.strip()
        try:
            self._alternatives = [
                [pair for term in clause.split() for pair in _comparators(term)]
                for clause in self.text.split("||")
            ]
        except BadVersion:
            raise BadRange(text) from None

    def __contains__(self, version):
        for clause in self._alternatives:
            if version.pre and not any(bound.pre and bound.core == version.core for _, bound in clause):
                continue
            if all(_TESTS[sign](version, bound) for sign, bound in clause):
                return True
        return False

    def __str__(self):
        return self.text
