"""A running count of rough lumber, as a yard would write it."""

from collections import defaultdict
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from .base import ShopError

THICK_STOCK_STEP = Fraction(1, 10)


class Row(NamedTuple):
    grade: str
    needed: Fraction
    bought: int
    cost: Fraction


class Tally:
    def __init__(self, price, allowance=20):
        self.price = Fraction(str(price))
        self.allowance = allowance
        self._square_inches = defaultdict(Fraction)

    def add(self, thickness, width, length, quantity=1):
        if min(thickness, width, length).inches <= 0:
            raise ShopError("a board needs three dimensions")
        quarters = ceil(max(thickness.inches, 1) * 4)
        self._square_inches[quarters] += width.inches * length.inches * quantity

    def rows(self):
        for quarters, area in sorted(self._square_inches.items()):
            needed = area * quarters / 576
            bought = ceil(needed + needed * self.allowance / 100)
            each = self.price + self.price * THICK_STOCK_STEP * (quarters - 4)
            yield Row(f"{quarters}/4", needed, bought, each * bought)

    def total(self):
        return sum(row.cost for row in self.rows())
