class TimesheetError(Exception):
    """Base class for everything this package raises on purpose."""


class BadAmount(TimesheetError):
    pass


class BadPunch(TimesheetError):
    pass
