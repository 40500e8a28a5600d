"""Meter, tariff and battery sums for a home."""

from .battery import Battery, Outcome, simulate
from .carbon import footprint
from .clock import HALF_HOUR, Window
from .errors import EnergyError, MeterError, TariffError
from .heating import HeatingModel, WeatherDay, fit_heating
from .meter import Reading, Slot, by_day, half_hours
from .shifting import Advice, Run, advise
from .tariff import Band, Costing, Tariff

__all__ = [
    "Advice",
    "Band",
    "Battery",
    "Costing",
    "EnergyError",
    "HALF_HOUR",
    "HeatingModel",
    "MeterError",
    "Outcome",
    "Reading",
    "Run",
    "Slot",
    "Tariff",
    "TariffError",
    "WeatherDay",
    "Window",
    "advise",
    "by_day",
    "fit_heating",
    "footprint",
    "half_hours",
    "simulate",
]
