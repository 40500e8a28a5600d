"""Crop models that run on an hourly weather log."""

from .blight import HuttonModel
from .channel import Channel
from .crops import CROPS, SOILS, Crop, Soil
from .hay import SwathModel
from .log import Day, Hour, LogError, WeatherLog
from .phenology import Progress, ThermalClock
from .rootzone import Ledger, RootZone
from .settings import SprayLimits

__all__ = [
    "CROPS", "SOILS", "Channel", "Crop", "Day", "Hour", "HuttonModel", "Ledger", "LogError", "Progress",
    "RootZone", "Soil", "SprayLimits", "SwathModel", "ThermalClock", "WeatherLog",
]
