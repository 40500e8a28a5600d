"""Compares what was worked with what was on the rota."""

from dataclasses import dataclass

from .records import Span


@dataclass(frozen=True)
class Variance:
    kind: str
    span: Span
    minutes: int


def _shared(one, other):
    return Span(max(one.start, other.start), min(one.end, other.end)).minutes


def compare(rota, shifts, grace=5):
    """Absences, late starts, early finishes and shifts that nobody planned."""
    unmatched = list(shifts)
    found = []
    for planned in rota:
        worked = max(unmatched, key=lambda shift: _shared(shift, planned), default=None)
        if worked is None or _shared(worked, planned) <= 0:
            found.append(Variance("absent", planned, planned.minutes))
            continue
        unmatched.remove(worked)
        late = Span(planned.start, worked.start).minutes
        early = Span(worked.end, planned.end).minutes
        if late > grace:
            found.append(Variance("late", planned, late))
        if early > grace:
            found.append(Variance("left early", planned, early))
    found += [Variance("unplanned", shift, shift.minutes) for shift in unmatched]
    return sorted(found, key=lambda variance: variance.span.start)
