"""Repeated readings of one quantity."""

import statistics
from math import sqrt

from .errors import MeasurementError

MAD_TO_SIGMA = 1.4826


def mad_filter(values, cutoff=3.5):
    """Split readings into (kept, rejected) by their modified z-score."""
    centre = statistics.median(values)
    scale = MAD_TO_SIGMA * statistics.median(abs(value - centre) for value in values)
    if scale == 0:
        return list(values), []
    kept, rejected = [], []
    for value in values:
        (rejected if abs(value - centre) / scale > cutoff else kept).append(value)
    return kept, rejected


class Series:
    def __init__(self, values):
        self.values = list(values)
        if len(self.values) < 2:
            raise MeasurementError("need at least two readings")

    def __len__(self):
        return len(self.values)

    @property
    def mean(self):
        return statistics.fmean(self.values)

    @property
    def deviation(self):
        return statistics.stdev(self.values)

    @property
    def standard_error(self):
        return self.deviation / sqrt(len(self))

    def without_outliers(self, cutoff=3.5):
        kept, _ = mad_filter(self.values, cutoff)
        return Series(kept)
