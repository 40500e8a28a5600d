"""Timetable logic for bus and tram operators."""

from .blocks import Block, build_blocks
from .boards import Departure, departures
from .clock import format_time, parse_time
from .errors import TimetableError, UnknownStop, UnknownTrip
from .fares import Charge, Ride, Tariff, price_day
from .journeys import Journey, Leg, earliest_arrival
from .network import Call, Network, Stop, Trip
from .running import Estimate, forecast

__all__ = [
    "Block",
    "Call",
    "Charge",
    "Departure",
    "Estimate",
    "Journey",
    "Leg",
    "Network",
    "Ride",
    "Stop",
    "Tariff",
    "TimetableError",
    "Trip",
    "UnknownStop",
    "UnknownTrip",
    "build_blocks",
    "departures",
    "earliest_arrival",
    "forecast",
    "format_time",
    "parse_time",
    "price_day",
]
