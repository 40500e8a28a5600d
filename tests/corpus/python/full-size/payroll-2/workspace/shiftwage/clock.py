"""Reads one person's raw punches."""

from dataclasses import dataclass, field
from datetime import timedelta

from .records import Shift, Span


@dataclass(frozen=True)
class ClockPolicy:
    step: int = 15
    debounce: int = 2
    paid_break: int = 20
    meal_after: int | None = None
    meal_length: int = 30


@dataclass
class Timecard:
    shifts: list = field(default_factory=list)
    problems: list = field(default_factory=list)

    @property
    def paid(self):
        return sum(shift.paid for shift in self.shifts)


def nearest(moment, step):
    """Round to a multiple of `step` minutes; halves go up."""
    past = (moment.hour * 60 + moment.minute) % step
    change = step - past if past * 2 >= step else -past
    return moment.replace(second=0, microsecond=0) + timedelta(minutes=change)


def _without_repeats(punches, window):
    kept = []
    for punch in sorted(punches, key=lambda p: p.at):
        if kept and kept[-1].kind == punch.kind and punch.at - kept[-1].at <= timedelta(minutes=window):
            continue
        kept.append(punch)
    return kept


def _finish(began, ended, pauses, policy):
    start, end = nearest(began, policy.step), nearest(ended, policy.step)
    unpaid = [pause for pause in pauses if pause.minutes > policy.paid_break]
    length = Span(start, end).minutes
    if policy.meal_after is not None and not unpaid and length > policy.meal_after:
        middle = start + timedelta(minutes=length // 2)
        unpaid.append(Span(middle, middle + timedelta(minutes=policy.meal_length)))
    return Shift(start, end, tuple(unpaid))


def read_punches(punches, policy=ClockPolicy()):
    """Pair punches into shifts. Whatever does not pair up is listed in `problems`."""
    card = Timecard()
    began = away = None
    pauses = []
    for punch in _without_repeats(punches, policy.debounce):
        if punch.kind == "in":
            if began:
                card.problems.append((began, "no-out"))
            began, away, pauses = punch.at, None, []
        elif began is None:
            card.problems.append((punch.at, "no-in"))
        elif punch.kind == "break":
            away = punch.at
        elif punch.kind == "back":
            if away:
                pauses.append(Span(away, punch.at))
            away = None
        else:
            card.shifts.append(_finish(began, punch.at, pauses, policy))
            began = None
    if began:
        card.problems.append((began, "no-out"))
    return card
