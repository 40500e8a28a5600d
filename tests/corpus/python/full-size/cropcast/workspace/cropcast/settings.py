"""Thresholds, in one place so that they can be overridden."""

from typing import NamedTuple


class SensorSpec(NamedTuple):
    lowest: float
    highest: float
    jump: float | None = None
    bridge: int = 3


SENSORS = {
    "temp": SensorSpec(-40, 55, jump=8),
    "rh": SensorSpec(0, 100, jump=45),
    "wind": SensorSpec(0, 200),
    "rain": SensorSpec(0, 120, bridge=0),
}


class SprayLimits(NamedTuple):
    """What a product label allows."""

    min_wind: float = 3
    max_wind: float = 15
    min_delta_t: float = 2
    max_delta_t: float = 8
    rainfast: int = 2
