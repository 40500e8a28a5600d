from __future__ import annotations

from bisect import bisect_right

from .exceptions import UnknownName

CUTOFFS = [60, 63, 67, 70, 73, 77, 80, 83, 87, 90, 93, 97]
LETTERS = ["F", "D-", "D", "D+", "C-", "C", "C+", "B-", "B", "B+", "A-", "A", "A+"]


def letter_for(percent: float) -> str:
    return LETTERS[bisect_right(CUTOFFS, round(percent, 6))]


class Curve:
    """Fit to a class's percentages, then call with any one of them."""

    METHODS = ("top", "mean", "root")

    def __init__(self, gain=1.0, offset=0.0, power=1.0):
        self.gain = gain
        self.offset = offset
        self.power = power

    @classmethod
    def fit(cls, method: str, percents: list[float], target: float = 75) -> Curve:
        if method not in cls.METHODS:
            raise UnknownName("curve", method, cls.METHODS)
        if method == "root":
            return cls(power=0.5)
        if not any(percents):
            return cls()
        if method == "top":
            return cls(gain=100 / max(percents))
        return cls(offset=max(0, target - sum(percents) / len(percents)))

    def __call__(self, percent: float) -> float:
        bent = 100 * (percent / 100) ** self.power
        return min(100.0, bent * self.gain + self.offset)
