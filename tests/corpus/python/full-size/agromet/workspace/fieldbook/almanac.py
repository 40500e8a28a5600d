"""Looking back over a season."""

from bisect import bisect_right
from collections import Counter, defaultdict
from datetime import timedelta
from itertools import groupby
from statistics import fmean

from agromet import daily

from . import station
from .text import columns, degrees, depth, plural, stamp

FORCES = [
    (0, "calm"),
    (2, "light air"),
    (6, "light breeze"),
    (12, "gentle breeze"),
    (20, "moderate breeze"),
    (29, "fresh breeze"),
    (39, "strong breeze"),
    (50, "near gale"),
    (62, "gale or worse"),
]


def months(args):
    readings, _ = station.load(args.log)
    rows = [("Month", "Low", "Mean", "High", "Rain", "Wet days")]
    for name, group in groupby(daily(readings), key=lambda day: f"{day.date:%b %Y}"):
        days = list(group)
        rows.append(
            (
                name,
                degrees(min(day.low for day in days), args.imperial),
                degrees(fmean(day.mean for day in days), args.imperial),
                degrees(max(day.high for day in days), args.imperial),
                depth(sum(day.rain for day in days), args.imperial),
                sum(day.rain >= 1 for day in days),
            )
        )
    print(columns(rows))


def _longest_dry_spell(days):
    best, current = [], []
    for day in days:
        current = current + [day] if day.rain < 0.2 else []
        if len(current) > len(best):
            best = current
    return best


def records(args):
    readings, _ = station.load(args.log)
    days = daily(readings)
    if not days:
        print("The log is empty")
        return
    hottest = max(days, key=lambda day: day.high)
    coldest = min(days, key=lambda day: day.low)
    wettest = max(days, key=lambda day: day.rain)
    rows = [
        ("Hottest", hottest.date, degrees(hottest.high)),
        ("Coldest", coldest.date, degrees(coldest.low)),
        ("Wettest", wettest.date, depth(wettest.rain)),
    ]
    dry = _longest_dry_spell(days)
    if dry:
        rows.append(("Driest spell from", dry[0].date, plural(len(dry), "day")))
    print(columns(rows))


def frosts(args):
    readings, _ = station.load(args.log)
    nights = defaultdict(list)
    for reading in readings:
        if reading.temp is not None and reading.temp < 0:
            nights[(reading.time - timedelta(hours=12)).date()].append(reading)
    for night, hours in nights.items():
        worst = min(hours, key=lambda hour: hour.temp)
        kind = "severe" if worst.temp < -6 else "moderate" if worst.temp < -3 else "slight"
        print(f"Night of {night}: {kind}, {plural(len(hours), 'hour')}, {degrees(worst.temp)} at {stamp(worst.time)}")
    print(plural(len(nights), "frosty night"))


def winds(args):
    readings, _ = station.load(args.log)
    floors = [floor for floor, _ in FORCES]
    hours = Counter(bisect_right(floors, row.wind) - 1 for row in readings if row.wind is not None)
    total = sum(hours.values())
    rows = [("Force", "Hours", "Share")]
    for force in sorted(hours):
        rows.append((f"{force} {FORCES[force][1]}", hours[force], f"{hours[force] / total:.0%}"))
    print(columns(rows))
