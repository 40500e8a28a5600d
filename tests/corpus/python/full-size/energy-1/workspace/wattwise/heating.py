"""Gas use against the weather."""

from dataclasses import dataclass, field
from datetime import date

DEFAULT_BASE = 15.5


@dataclass(frozen=True)
class WeatherDay:
    day: date
    low: float
    high: float
    gas: float


@dataclass
class HeatingModel:
    base: float = DEFAULT_BASE
    degree_days: float = 0.0
    slope: float = 0.0
    hot_water: float = 0.0
    unusual: list[date] = field(default_factory=list)


def fit_heating(days, base: float = DEFAULT_BASE) -> HeatingModel:
    """Relate daily gas use to how cold it was."""
    # TODO: settle on a degree-day formula
    return HeatingModel(base=base)
