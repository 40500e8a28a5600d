"""Winter chill for orchards."""

from __future__ import annotations

from typing import Iterable

from .observations import Reading

# The warmest temperature in each band, and what an hour in it is worth.
UTAH = ((1.4, 0.0), (2.4, 0.5), (9.1, 1.0), (12.4, 0.5), (15.9, 0.0), (18.0, -0.5))


def chill_hours(readings: Iterable[Reading]) -> int:
    return sum(1 for reading in readings if reading.temp is not None and 0 <= reading.temp <= 7.2)


def chill_units(readings: Iterable[Reading]) -> float:
    """Warm afternoons undo earlier chill, but the total never goes below nothing."""
    total = 0.0
    for reading in readings:
        if reading.temp is not None:
            worth = next((units for top, units in UTAH if reading.temp <= top), -1.0)
            total = max(0.0, total + worth)
    return total
