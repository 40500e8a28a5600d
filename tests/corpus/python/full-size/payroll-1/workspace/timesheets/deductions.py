"""From gross to net."""

from dataclasses import dataclass
from fractions import Fraction

from timesheets.money import Money


@dataclass(frozen=True)
class Deduction:
    label: str
    percent: str = "0"
    flat: Money = Money()
    above: Money = Money()

    def on(self, gross):
        liable = Money(max(0, gross.cents - self.above.cents))
        return liable * (Fraction(self.percent) / 100) + self.flat


def withhold(gross, deductions):
    """Take each deduction in turn, never more than is left. Gives (taken, net)."""
    taken, left = [], gross
    for deduction in deductions:
        amount = min(deduction.on(gross), left)
        if amount:
            taken.append((deduction.label, amount))
            left = Money(left.cents - amount.cents)
    return taken, left
