"""The herd and the orchard."""

from agromet import chill_hours, chill_units, daily, heat_stress

from . import station
from .text import columns

TIPS = {
    "mild": "check the troughs",
    "moderate": "open up shade",
    "severe": "fans on, feed after dusk",
    "emergency": "do not move or handle stock",
}

FRUIT = {"apricot": 600, "pear": 800, "cherry": 950, "apple": 1100}


def herd(args):
    readings, _ = station.load(args.log)
    rows = [("Date", "Index", "Hours", "Advice")]
    for stress in map(heat_stress, daily(readings)):
        if stress and stress.band:
            tip = TIPS[stress.band] + ("" if stress.night_relief else ", warm night")
            rows.append((stress.date, f"{stress.peak:.0f}", stress.hours, tip))
    print(columns(rows) if len(rows) > 1 else "Comfortable throughout")


def orchard(args):
    readings, _ = station.load(args.log)
    units = chill_units(readings)
    print(f"{chill_hours(readings)} chill hours, {units:g} units")
    print(columns([(name, f"{min(1, units / need):.0%}") for name, need in FRUIT.items()]))
