"""look the data folder over"""

from collections import Counter
from datetime import timedelta

EXPECTED = ("meter.csv", "tariff.json", "prices.csv", "weather.csv")
FUSE_KW = 23


def meter_notes(home):
    stamps = [at for at, _ in home.column("meter.csv", "import")]
    for at, count in Counter(stamps).items():
        if count > 1:
            yield f"{count} readings at {at:%d %b %H:%M}"
    ordered = sorted(set(stamps))
    for earlier, later in zip(ordered, ordered[1:]):
        if later - earlier > timedelta(hours=4):
            yield f"nothing between {earlier:%d %b %H:%M} and {later:%d %b %H:%M}"
    for at, drawn in home.imports.items():
        if drawn * 2 > FUSE_KW:
            yield f"{drawn * 2:.0f} kW at {at:%d %b %H:%M} is more than the main fuse allows"


def weather_notes(home):
    for seen in home.weather:
        if seen.low > seen.high:
            yield f"low and high are swapped on {seen.day}"


def show(home, args):
    inspectors = {"meter.csv": meter_notes, "weather.csv": weather_notes}
    for name in EXPECTED:
        if not (home.root / name).exists():
            yield f"{name}: not there"
            continue
        notes = list(inspectors[name](home)) if name in inspectors else []
        yield f"{name}: {len(notes)} to look at" if notes else f"{name}: fine"
        yield from (f"  {note}" for note in notes)
