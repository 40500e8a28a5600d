"""Wood follows the humidity of the room."""

from .errors import JoineryError

# Relative humidity against equilibrium moisture content at room temperature.
_EQUILIBRIUM = [(0, 0.0), (20, 4.5), (30, 6.2), (40, 7.7), (50, 9.2), (60, 11.0), (70, 13.1), (80, 16.0), (90, 20.5)]


def moisture_at(humidity):
    for (low, dry), (high, wet) in zip(_EQUILIBRIUM, _EQUILIBRIUM[1:]):
        if low <= humidity <= high:
            return dry + (wet - dry) * (humidity - low) / (high - low)
    raise JoineryError("humidity must be between 0 and 90")


def seasonal_change(wood, width, winter, summer, quartersawn=False):
    """Inches that a panel gains between two humidities."""
    coefficient = wood.radial if quartersawn else wood.tangential
    return float(width) * coefficient * (moisture_at(summer) - moisture_at(winter))
