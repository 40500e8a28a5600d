"""Deflection of a solid shelf."""

from dataclasses import dataclass, replace

from .errors import require_positive
from .species import Species

# Coefficient of W*L^3/(E*I), by (ends fixed, load at the centre).
_CASES = {
    (False, False): 5 / 384,
    (False, True): 1 / 48,
    (True, False): 1 / 384,
    (True, True): 1 / 192,
}
VISIBLE_PER_FOOT = 0.02


@dataclass(frozen=True)
class Shelf:
    wood: Species
    span: float
    depth: float
    thickness: float
    fixed: bool = False

    def sag(self, pounds, centred=False):
        require_positive(span=self.span, depth=self.depth, thickness=self.thickness)
        inertia = self.depth * self.thickness**3 / 12
        return _CASES[self.fixed, centred] * pounds * self.span**3 / (self.wood.stiffness * inertia)


@dataclass(frozen=True)
class ShelfReport:
    sag: float
    allowed: float
    longest_span: int

    @property
    def acceptable(self):
        return self.sag <= self.allowed


def allowed_sag(span):
    return VISIBLE_PER_FOOT * span / 12


def assess(shelf, pounds, centred=False):
    require_positive(load=pounds)
    longest = 0
    while replace(shelf, span=longest + 1).sag(pounds, centred) <= allowed_sag(longest + 1):
        longest += 1
    return ShelfReport(shelf.sag(pounds, centred), allowed_sag(shelf.span), longest)
