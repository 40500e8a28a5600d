"""Agricultural weather calculations."""

from .chill import chill_hours, chill_units
from .crops import CROPS, SOILS, Crop, Soil
from .disease import BlightPeriod, blight_periods
from .livestock import Stress, heat_stress
from .observations import Day, LogError, Reading, daily, read_log
from .quality import Fault, screen
from .spraying import SprayLimits, Window, objections, spray_windows
from .thermal import HeatDay, days_to_next_stage, heat_sum
from .water import WaterDay, reference_et, water_balance

__all__ = [
    "CROPS", "SOILS", "BlightPeriod", "Crop", "Day", "Fault", "HeatDay", "LogError", "Reading", "Soil",
    "SprayLimits", "WaterDay", "Window", "blight_periods", "daily", "days_to_next_stage", "heat_sum",
    "objections", "read_log", "reference_et", "screen", "spray_windows", "water_balance",
    "Stress", "chill_hours", "chill_units", "heat_stress",
]
