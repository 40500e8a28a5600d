"""Degree days, and the straight line that links them to gas use."""

from __future__ import annotations

from datetime import date
from statistics import StatisticsError, linear_regression
from typing import NamedTuple

from . import DataError


class Observation(NamedTuple):
    day: date
    low: float
    high: float
    kwh: float


class Signature(NamedTuple):
    degree_days: float
    per_degree_day: float
    baseline: float
    outliers: list[date]


def degree_days(low: float, high: float, base: float = 15.5) -> float:
    """The four-case approximation from daily extremes."""
    mean = (low + high) / 2
    if high <= base:
        return base - mean
    if low >= base:
        return 0.0
    if mean <= base:
        return (base - low) / 2 - (high - base) / 4
    return (base - low) / 4


def signature(observations: list[Observation], base: float = 15.5, tolerance: float = 0.5) -> Signature:
    """A day is an outlier when it used `tolerance` more than the line predicts."""
    cold = [degree_days(seen.low, seen.high, base) for seen in observations]
    try:
        slope, intercept = linear_regression(cold, [seen.kwh for seen in observations])
    except StatisticsError:
        raise DataError("need days with more varied weather") from None
    outliers = [
        seen.day
        for seen, amount in zip(observations, cold)
        if seen.kwh > (intercept + slope * amount) * (1 + tolerance)
    ]
    return Signature(sum(cold), slope, intercept, outliers)
