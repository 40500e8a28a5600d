"""Carry reported delays down the rest of a trip."""

from dataclasses import dataclass

from .errors import TimetableError


@dataclass(frozen=True)
class Estimate:
    stop: str
    planned: int
    expected: int | None

    @property
    def delay(self):
        return None if self.expected is None else self.expected - self.planned


def _recover(delay, call):
    """Dwell time absorbs lateness, and an early vehicle waits where it has a dwell."""
    dwell = call.depart - call.arrive
    if dwell == 0:
        return delay
    return max(0, delay - dwell)


def forecast(trip, reports, *, skipped=()):
    """Expected departure from each stop, given {stop: minutes late on leaving}."""
    served = {call.stop for call in trip.calls}
    for code in [*reports, *skipped]:
        if code not in served:
            raise TimetableError(f"trip {trip.id} does not call at {code}")

    delay = 0
    estimates = []
    for call in trip.calls:
        delay = reports[call.stop] if call.stop in reports else _recover(delay, call)
        expected = None if call.stop in skipped else call.depart + delay
        estimates.append(Estimate(call.stop, call.depart, expected))
    return estimates
