"""Buying rough hardwood."""

import math
from dataclasses import dataclass
from fractions import Fraction

from .errors import require_positive


@dataclass(frozen=True)
class Piece:
    thickness: Fraction
    width: Fraction
    length: Fraction
    count: int = 1

    @property
    def quarters(self):
        """Yards sell by the quarter inch, and nothing thinner than 4/4."""
        return max(4, math.ceil(self.thickness * 4))

    @property
    def board_feet(self):
        require_positive(thickness=self.thickness, width=self.width, length=self.length)
        return Fraction(self.quarters, 4) * self.width * self.length * self.count / 144


@dataclass(frozen=True)
class OrderLine:
    quarters: int
    net: Fraction
    buy: int
    cents: int


@dataclass(frozen=True)
class Order:
    lines: tuple

    @property
    def cents(self):
        return sum(line.cents for line in self.lines)


def unit_price(base_cents, quarters):
    """Thick stock dries slowly: a tenth more for each quarter over 4/4."""
    return round(base_cents * (1 + Fraction(quarters - 4, 10)))


def estimate(pieces, base_cents, waste_percent=20):
    net = {}
    for piece in pieces:
        net[piece.quarters] = net.get(piece.quarters, 0) + piece.board_feet
    lines = []
    for quarters in sorted(net):
        buy = math.ceil(net[quarters] * (100 + waste_percent) / 100)
        lines.append(OrderLine(quarters, net[quarters], buy, buy * unit_price(base_cents, quarters)))
    return Order(tuple(lines))
