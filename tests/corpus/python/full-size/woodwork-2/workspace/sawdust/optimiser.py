"""One-dimensional cutting stock."""

from dataclasses import dataclass

from .base import ShopError
from .length import Length


@dataclass
class Stick:
    cuts: list
    left: Length


@dataclass
class Solution:
    sticks: list
    stock: Length

    @property
    def efficiency(self):
        if not self.sticks:
            return 1
        kept = sum((cut for stick in self.sticks for cut in stick.cuts), Length())
        return kept / (self.stock * len(self.sticks))


class Optimiser:
    """Best fit decreasing: each cut goes where it leaves the least."""

    def __init__(self, stock, kerf=Length("1/8"), end_trim=Length()):
        self.stock = stock
        self.kerf = kerf
        self.end_trim = end_trim
        self.demand = []

    @property
    def capacity(self):
        return self.stock - self.end_trim * 2

    def need(self, length, quantity=1):
        self.demand.extend([length] * quantity)
        return self

    def solve(self):
        sticks = []
        for cut in sorted(self.demand, reverse=True):
            if cut > self.capacity:
                raise ShopError(f"{cut} is longer than the stock")
            candidates = [stick for stick in sticks if stick.left >= cut]
            if not candidates:
                sticks.append(Stick([], self.capacity))
                candidates = sticks[-1:]
            tightest = min(candidates, key=lambda stick: stick.left)
            tightest.cuts.append(cut)
            tightest.left = max(tightest.left - cut - self.kerf, Length())
        return Solution(sticks, self.stock)
