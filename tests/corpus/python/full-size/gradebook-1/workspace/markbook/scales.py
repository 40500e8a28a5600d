"""Curves and letters."""

from math import sqrt
from statistics import fmean

from .errors import MarkbookError


def _to_top(values, target):
    best = max(values)
    return lambda value: 100 * value / best if best else value


def _to_mean(values, target):
    shift = target - fmean(values)
    return lambda value: value + shift


def _by_root(values, target):
    return lambda value: 10 * sqrt(value)


CURVES = {"top": _to_top, "mean": _to_mean, "root": _by_root}


def curve(percentages, method, target=75):
    """Curve a mapping of percentages. Nobody goes down and nobody passes 100."""
    if method not in CURVES:
        raise MarkbookError(f"unknown curve {method}")
    if not percentages:
        return {}
    adjust = CURVES[method](list(percentages.values()), target)
    return {key: min(100, max(value, adjust(value))) for key, value in percentages.items()}


class LetterScale:
    def __init__(self, floors=None, failing="F", signs=True):
        floors = floors or {"A": 90, "B": 80, "C": 70, "D": 60}
        self.floors = sorted(floors.items(), key=lambda pair: -pair[1])
        self.failing = failing
        self.signs = signs

    def letter(self, percent):
        ceiling = 100
        for name, floor in self.floors:
            if percent >= floor:
                return name + self._sign((percent - floor) / (ceiling - floor))
            ceiling = floor
        return self.failing

    def _sign(self, position):
        if not self.signs or 0.3 <= position < 0.7:
            return ""
        return "-" if position < 0.3 else "+"
