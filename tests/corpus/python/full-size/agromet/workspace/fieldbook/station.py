"""Opens a station's log for the commands."""

from dataclasses import replace
from datetime import timedelta

from agromet import Reading, read_log, screen

HOUR = timedelta(hours=1)
LONGEST_OUTAGE = 3


def _every_hour(readings):
    rows = readings[:1]
    for reading in readings[1:]:
        while rows[-1].time + HOUR < reading.time:
            rows.append(Reading(rows[-1].time + HOUR, None, None, None, None))
        rows.append(reading)
    return rows


def _join_up(rows, sensor):
    known = [index for index, row in enumerate(rows) if getattr(row, sensor) is not None]
    for left, right in zip(known, known[1:]):
        if right - left - 1 > LONGEST_OUTAGE:
            continue
        start = getattr(rows[left], sensor)
        slope = (getattr(rows[right], sensor) - start) / (right - left)
        for index in range(left + 1, right):
            rows[index] = replace(rows[index], **{sensor: start + slope * (index - left)})


def load(path):
    with open(path, newline="", encoding="utf-8-sig") as source:
        readings, faults = screen(read_log(source))
    rows = _every_hour(readings)
    for sensor in ("temp", "rh", "wind"):
        _join_up(rows, sensor)
    return rows, faults
