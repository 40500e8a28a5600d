from .board import Board, Row
from .feed import Feed, FeedError, Halt, Run, Stop, hhmm, to_minutes
from .fleet import Duty, DutyRules
from .live import LiveRun, Prediction
from .router import Itinerary, Router, Step
from .ticketing import Card, FareTable, Tap

__version__ = "0.1.0"

__all__ = [
    "Board",
    "Card",
    "Duty",
    "DutyRules",
    "FareTable",
    "Feed",
    "FeedError",
    "Halt",
    "Itinerary",
    "LiveRun",
    "Prediction",
    "Router",
    "Row",
    "Run",
    "Step",
    "Stop",
    "Tap",
    "hhmm",
    "to_minutes",
]
