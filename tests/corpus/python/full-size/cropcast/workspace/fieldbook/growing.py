"""Commands about the crop."""

from cropcast import CROPS, SOILS, HuttonModel, Progress, RootZone, ThermalClock, WeatherLog

from .text import plural


def _days(args):
    return WeatherLog.open(args.log).cleaned().days()


def _season(days, crop, sown):
    upcoming = list(crop.stages)
    rows, total, stage = [], 0.0, None
    for day in days:
        if sown is not None and day.date < sown:
            continue
        ends = [sorted((crop.base, temp, crop.ceiling))[1] for temp in (day.low, day.high)]
        gained = sum(ends) / 2 - crop.base
        total += gained
        while upcoming and upcoming[0][1] <= total:
            stage = upcoming.pop(0)[0]
        rows.append(Progress(day.date, gained, total, stage))
    week = [row.gained for row in rows[-7:]]
    if not upcoming or not any(week):
        return rows, None
    name, target = upcoming[0]
    return rows, (name, int(-(-(target - total) * len(week) // sum(week))))


def heat(args):
    crop, days = CROPS[args.crop], _days(args)
    if args.method:
        clock = ThermalClock(crop, args.method, args.sown)
        rows = clock.run(days)
        coming = clock.outlook(rows)
    else:
        rows, coming = _season(days, crop, args.sown)
    for row in rows:
        print(f"{row.date}  {row.gained:4.1f}  {row.total:6.1f}  {row.stage}")
    if coming:
        print(f"Next: {coming[0]} in about {plural(coming[1], 'day')}")
    else:
        print("No stage in sight")


def water(args):
    zone = RootZone(CROPS[args.crop], SOILS[args.soil], args.latitude, args.deficit)
    for entry in zone.run(_days(args)):
        shown = ["used", "rain", "deficit"] + [name for name in ("drained", "irrigate") if getattr(entry, name)]
        print(entry.date, *(f"{name} {getattr(entry, name):.1f}" for name in shown))


def blight(args):
    periods = HuttonModel().run(_days(args))
    for first, last in periods:
        print(f"Blight risk {first} to {last}")
    print(plural(len(periods), "period"))
