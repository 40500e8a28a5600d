"""Writes the timetable as GTFS text files, for the county's journey website."""

import csv
from pathlib import Path

BUS = 3


def _stamp(minutes):
    return f"{minutes // 60:02}:{minutes % 60:02}:00"


def _tables(town):
    network = town.network
    trips = sorted(network.trips.values(), key=lambda trip: trip.id)
    yield "stops", ["stop_id", "stop_name", "zone_id"], [
        (stop.code, stop.name, stop.zone) for stop in network.stops.values()
    ]
    yield "routes", ["route_id", "route_short_name", "route_type"], [
        (line, line, BUS) for line in sorted({trip.line for trip in trips})
    ]
    yield "trips", ["route_id", "service_id", "trip_id", "trip_headsign"], [
        (trip.line, "daily", trip.id, town.name(trip.destination)) for trip in trips
    ]
    yield "stop_times", ["trip_id", "arrival_time", "departure_time", "stop_id", "stop_sequence", "pickup_type"], [
        (trip.id, _stamp(call.arrive), _stamp(call.depart), call.stop, sequence, int(not call.pickup))
        for trip in trips
        for sequence, call in enumerate(trip.calls, 1)
    ]


def write(town, folder):
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    report = []
    for name, header, rows in _tables(town):
        with open(folder / f"{name}.txt", "w", newline="", encoding="utf-8") as handle:
            csv.writer(handle).writerows([header, *rows])
        report.append(f"{name}.txt: {len(rows)} rows")
    return report
