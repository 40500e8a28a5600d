"""Parse and analyse strength training logs."""

from .lifts import LIFTS, Lift, canonical, describe
from .loading import Loading, Rack
from .model import LogError, Logbook, Session, WorkSet
from .notation import parse_log
from .progression import Prescription, Scheme, prescribe
from .records import Record, best_estimate, estimate_max, rep_maxes
from .reports import Report, run_report
from .scoring import dots, strength_level
from .warmup import ramp

__all__ = [
    "LIFTS",
    "Lift",
    "Loading",
    "LogError",
    "Logbook",
    "Prescription",
    "Rack",
    "Record",
    "Report",
    "Scheme",
    "Session",
    "WorkSet",
    "best_estimate",
    "canonical",
    "describe",
    "dots",
    "estimate_max",
    "parse_log",
    "prescribe",
    "ramp",
    "rep_maxes",
    "run_report",
    "strength_level",
]
