"""What leaves a stop next."""

from dataclasses import dataclass

from .clock import DAY


@dataclass(frozen=True)
class Departure:
    time: int
    wait: int
    line: str
    destination: str
    last: bool


def _boardings(network, code):
    for trip in network.trips.values():
        for call in trip.calls[:-1]:
            if call.stop == code and call.pickup:
                yield trip, call.depart


def departures(network, code, now, *, limit=5, line=None, horizon=120):
    """The next departures within `horizon` minutes, soonest first.

    The timetable repeats daily, so yesterday's night trips show after midnight.
    """
    network.stop(code)
    boardings = [pair for pair in _boardings(network, code) if line in (None, pair[0].line)]

    final = {}
    for trip, time in boardings:
        key = trip.line, trip.destination
        final[key] = max(time, final.get(key, time))

    found = []
    for trip, time in boardings:
        wait = (time - now) % DAY
        if wait <= horizon:
            last = final[trip.line, trip.destination] == time
            found.append(Departure(time, wait, trip.line, trip.destination, last))
    found.sort(key=lambda item: (item.wait, item.line))
    return found[:limit]
