"""Material for the shelters and the monthly report."""

from collections import defaultdict

from layover import format_time

from .text import boxed, columns


def poster(town, code):
    """Hour-by-hour times for a shelter, one panel for each line and direction."""
    panels = defaultdict(lambda: defaultdict(list))
    for trip in town.network.trips.values():
        for call in trip.calls[:-1]:
            if call.stop == code and call.pickup:
                hour, minute = divmod(call.depart, 60)
                panels[trip.line, trip.destination][hour].append(minute)

    lines = []
    for (line, destination), hours in sorted(panels.items()):
        body = [
            f"{hour % 24:02} | " + " ".join(f"{minute:02}" for minute in sorted(hours[hour]))
            for hour in sorted(hours)
        ]
        lines += boxed(f"{line} to {town.name(destination)}", body) + [""]
    return lines or [f"No buses call at {town.name(code)}."]


def diagram(town, line):
    trips = [trip for trip in town.network.trips.values() if trip.line == line]
    if not trips:
        return [f"No line {line}."]
    others = defaultdict(set)
    for trip in town.network.trips.values():
        for call in trip.calls:
            if trip.line != line:
                others[call.stop].add(trip.line)

    lines = []
    for call in max(trips, key=lambda trip: len(trip.calls)).calls:
        also = ", ".join(sorted(others[call.stop]))
        lines.append(f"O {town.name(call.stop)} ({also})" if also else f"o {town.name(call.stop)}")
        lines.append("|")
    return lines[:-1]


def summary(town):
    by_line = defaultdict(list)
    for trip in town.network.trips.values():
        by_line[trip.line].append(trip)
    rows = [("Line", "Trips", "First", "Last", "Hours")]
    for line, trips in sorted(by_line.items()):
        starts = [trip.start for trip in trips]
        hours = sum(trip.end - trip.start for trip in trips) / 60
        rows.append((line, len(trips), format_time(min(starts)), format_time(max(starts)), f"{hours:.1f}"))
    return columns(rows, right={1, 4})
