class MeasurementError(Exception):
    """Base of everything this package raises."""


class UnitError(MeasurementError):
    pass


class DimensionError(UnitError):
    pass


class FitError(MeasurementError):
    pass
