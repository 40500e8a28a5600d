"""From time-clock punches to gross pay."""

from .attendance import Variance, compare
from .clock import ClockPolicy, Timecard, read_punches
from .leave import LeavePlan, leave_history
from .money import PayrollError, pay_for, to_cents
from .overtime import DayHours, OvertimePolicy, classify, wages
from .premiums import Band, PremiumLine, holiday_band, night_band, premium_lines, weekend_band
from .records import Employee, Punch, Shift, Span
from .rest import Breach, Limits, audit
from .tips import Share, share_pool

__all__ = [
    "Band",
    "Breach",
    "ClockPolicy",
    "DayHours",
    "Employee",
    "LeavePlan",
    "Limits",
    "OvertimePolicy",
    "PayrollError",
    "PremiumLine",
    "Punch",
    "Share",
    "Shift",
    "Span",
    "Timecard",
    "Variance",
    "audit",
    "classify",
    "compare",
    "holiday_band",
    "leave_history",
    "night_band",
    "pay_for",
    "premium_lines",
    "read_punches",
    "share_pool",
    "to_cents",
    "wages",
    "weekend_band",
]
