"""Crosscutting parts from boards of one length."""

from dataclasses import dataclass, field
from fractions import Fraction

from .errors import JoineryError, require_positive


@dataclass
class Board:
    usable: Fraction
    kerf: Fraction
    parts: list = field(default_factory=list)

    @property
    def room(self):
        """Longest part that still fits. The last part on a board needs no cut after it."""
        return self.usable - sum(self.parts) - self.kerf * len(self.parts)

    @property
    def offcut(self):
        return max(self.room, 0)


@dataclass
class CutPlan:
    stock: Fraction
    boards: list

    @property
    def waste(self):
        """The share of the wood bought that ends up in no part."""
        if not self.boards:
            return Fraction(0)
        used = sum(sum(board.parts) for board in self.boards)
        return 1 - used / (self.stock * len(self.boards))


def plan_cuts(parts, stock, kerf=Fraction(1, 8), trim=0):
    """First fit, longest part first. `trim` comes off both ends of every board."""
    usable = stock - 2 * trim
    require_positive(stock=usable)
    boards = []
    for part in sorted(parts, reverse=True):
        require_positive(part=part)
        if part > usable:
            raise JoineryError("a part is longer than the stock")
        home = next((board for board in boards if board.room >= part), None)
        if home is None:
            home = Board(usable, kerf)
            boards.append(home)
        home.parts.append(part)
    return CutPlan(stock, boards)
