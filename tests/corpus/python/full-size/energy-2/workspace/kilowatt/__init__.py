"""Building blocks for household energy tools."""

__version__ = "1.0.0"


class DataError(ValueError):
    """The input is readable but makes no sense."""
