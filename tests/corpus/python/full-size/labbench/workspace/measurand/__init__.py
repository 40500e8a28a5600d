"""Units, uncertainties and fits for the teaching lab."""

from .errors import DimensionError, FitError, MeasurementError, UnitError
from .fitting import Line, fit_line
from .formula import evaluate
from .notation import Quoted, quote
from .series import Series, mad_filter
from .uncertain import Measured
from .units import Unit, convert, parse_unit

__all__ = [
    "DimensionError",
    "FitError",
    "Line",
    "Measured",
    "MeasurementError",
    "Quoted",
    "Series",
    "Unit",
    "UnitError",
    "convert",
    "evaluate",
    "fit_line",
    "mad_filter",
    "parse_unit",
    "quote",
]
