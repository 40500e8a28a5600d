"""Writing a result with no more digits than its uncertainty supports."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from .errors import MeasurementError


@dataclass(frozen=True)
class Quoted:
    value: Decimal
    sigma: Decimal

    def __str__(self):
        return f"{self.value:f} +/- {self.sigma:f}"

    def concise(self):
        places = max(0, -self.sigma.as_tuple().exponent)
        return f"{self.value:f}({self.sigma.scaleb(places):f})"

    def latex(self):
        return rf"{self.value:f} \pm {self.sigma:f}"


def quote(value, sigma):
    """One figure of uncertainty, or two when the first is a 1."""
    if not sigma > 0:
        raise MeasurementError("the uncertainty must be positive")
    spread = Decimal(repr(sigma))
    figures = 2 if spread.as_tuple().digits[0] == 1 else 1
    step = Decimal(1).scaleb(spread.adjusted() - figures + 1)
    return Quoted(
        Decimal(repr(value)).quantize(step, ROUND_HALF_UP),
        spread.quantize(step, ROUND_HALF_UP),
    )
