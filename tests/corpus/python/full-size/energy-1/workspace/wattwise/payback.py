"""Whether a piece of kit pays for itself."""

from dataclasses import dataclass

from .errors import EnergyError


@dataclass(frozen=True)
class Assumptions:
    years: int = 15
    price_growth: float = 0.03
    discount_rate: float = 0.04
    wear: float = 0.02


@dataclass(frozen=True)
class Year:
    number: int
    saving: float
    position: float


def annualise(pence: float, slots) -> float:
    if not slots:
        raise EnergyError("there are no readings to scale up")
    return pence * 365 * 48 / len(slots)


def project(outlay: float, first_year: float, assumptions: Assumptions = Assumptions()) -> list[Year]:
    """Savings in today's money, and how far ahead or behind the buyer is after each year."""
    drift = (1 + assumptions.price_growth) * (1 - assumptions.wear) / (1 + assumptions.discount_rate)
    position = -outlay
    years = []
    for number in range(1, assumptions.years + 1):
        saving = first_year * drift ** (number - 1)
        position += saving
        years.append(Year(number, saving, position))
    return years


def break_even(years: list[Year]) -> float | None:
    for year in years:
        if year.position >= 0 and year.saving > 0:
            return year.number - year.position / year.saving
    return None
