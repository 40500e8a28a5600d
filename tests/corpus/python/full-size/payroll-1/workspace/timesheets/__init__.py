from timesheets.compliance import Compliance, MaxShiftLength, MinimumRest, Violation
from timesheets.differentials import Differentials
from timesheets.errors import TimesheetError
from timesheets.money import Money
from timesheets.reader import PunchReader
from timesheets.rules import Ruleset, WorkDay
from timesheets.sheet import Entry, Timesheet, Worker

__version__ = "1.0.0"

__all__ = [
    "Compliance",
    "Differentials",
    "Entry",
    "MaxShiftLength",
    "MinimumRest",
    "Money",
    "PunchReader",
    "Ruleset",
    "Timesheet",
    "TimesheetError",
    "Violation",
    "WorkDay",
    "Worker",
]
