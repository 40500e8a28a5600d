"""The commands that help with a decision."""

import agromet

from . import station
from .text import cell, plural, stamp


def _days(args):
    readings, _ = station.load(args.log)
    return agromet.daily(readings)


def clean(args):
    readings, _ = station.load(args.log)
    print("time,temp,rh,wind,rain")
    for row in readings:
        print(",".join([f"{row.time:%Y-%m-%dT%H:%M}", *map(cell, (row.temp, row.rh, row.wind, row.rain))]))


def faults(args):
    _, found = station.load(args.log)
    for fault in found:
        print(f"{stamp(fault.time)} {fault.sensor} {fault.value:g}: {fault.reason}")
    print(plural(len(found), "fault"))


def heat(args):
    crop = agromet.CROPS[args.crop]
    rows = agromet.heat_sum(_days(args), crop, args.sown)
    for row in rows:
        print(f"{row.date} {row.gained:5.1f} {row.total:7.1f}  {row.stage}")
    outlook = agromet.days_to_next_stage(rows, crop)
    print(f"Next: {outlook[0]} in about {plural(outlook[1], 'day')}" if outlook else "No stage in sight")


def water(args):
    rows = agromet.water_balance(
        _days(args), agromet.CROPS[args.crop], agromet.SOILS[args.soil], args.latitude, args.deficit
    )
    for row in rows:
        line = f"{row.date} used {row.used:.1f} rain {row.rain:.1f} deficit {row.deficit:.1f}"
        if row.drained:
            line += f" drained {row.drained:.1f}"
        if row.irrigation:
            line += f" irrigate {row.irrigation:.1f}"
        print(line)


def spray(args):
    readings, _ = station.load(args.log)
    limits = agromet.SprayLimits(rainfast_hours=args.rainfast, shortest_hours=args.shortest)
    if args.why:
        for time, objection in agromet.objections(readings, limits).items():
            print(f"{stamp(time)} {objection or 'good'}")
        return
    windows = agromet.spray_windows(readings, limits)
    for window in windows:
        print(f"{stamp(window.start)} for {plural(window.hours, 'hour')}")
    if not windows:
        print("No spray window")


def blight(args):
    periods = agromet.blight_periods(_days(args))
    for period in periods:
        print(f"Blight risk {period.first} to {period.last}")
    print(plural(len(periods), "period"))
