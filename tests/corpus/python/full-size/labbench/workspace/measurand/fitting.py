"""Weighted least squares for a straight line."""

from dataclasses import dataclass
from math import fsum, sqrt

from .errors import FitError


@dataclass(frozen=True)
class Line:
    slope: float
    intercept: float
    slope_error: float
    r_squared: float

    def at(self, x):
        return self.intercept + self.slope * x

    def solve(self, y):
        """The x that gives this y, as when reading off a calibration."""
        if self.slope == 0:
            raise FitError("a flat line cannot be read backwards")
        return (y - self.intercept) / self.slope


def fit_line(xs, ys, sigmas=None, through_origin=False):
    if len(xs) < 3:
        raise FitError("a fit needs at least three points")
    if len(set(xs)) == 1:
        raise FitError("every point has the same x")
    weights = [sigma**-2 for sigma in sigmas] if sigmas else [1.0] * len(xs)
    points = list(zip(weights, xs, ys))

    if through_origin:
        x0 = y0 = 0.0
    else:
        x0 = fsum(w * x for w, x, _ in points) / fsum(weights)
        y0 = fsum(w * y for w, _, y in points) / fsum(weights)

    sxx = fsum(w * (x - x0) ** 2 for w, x, _ in points)
    sxy = fsum(w * (x - x0) * (y - y0) for w, x, y in points)
    syy = fsum(w * (y - y0) ** 2 for w, _, y in points)
    slope = sxy / sxx
    residual = max(0.0, syy - slope * sxy)

    # With stated uncertainties the scatter is known; otherwise estimate it.
    scatter = 1.0 if sigmas else residual / (len(xs) - (1 if through_origin else 2))
    return Line(slope, y0 - slope * x0, sqrt(scatter / sxx), 1 - residual / syy if syy else 1.0)
