"""A few sentences about the past week, for the farm's newsletter."""

import textwrap
from statistics import fmean

from cropcast import SwathModel, WeatherLog

from .text import columns, degrees, depth, plural, stamp

# Long-term monthly temperature and rainfall for the home farm.
NORMALS = {
    1: (4.1, 58),
    2: (4.4, 44),
    3: (6.5, 43),
    4: (8.9, 47),
    5: (12.0, 52),
    6: (14.9, 57),
    7: (17.2, 59),
    8: (16.9, 63),
    9: (14.4, 54),
    10: (10.9, 68),
    11: (7.1, 66),
    12: (4.6, 62),
}


def _compared(difference, margin, more, less):
    if abs(difference) < margin:
        return "about as usual"
    degree = "much " if abs(difference) > 3 * margin else ""
    return f"{degree}{more if difference > 0 else less} than usual"


def week(args):
    days = WeatherLog.open(args.log).cleaned().days()[-7:]
    if not days:
        print("Nothing to report")
        return
    usual_temp, usual_rain = NORMALS[days[-1].date.month]
    mean = fmean(day.mean for day in days)
    rain = sum(day.rain for day in days)
    warmest = max(days, key=lambda day: day.high)
    sentences = [
        f"The {plural(len(days), 'day')} to {days[-1].date:%d %B} averaged {degrees(mean)},",
        f"{_compared(mean - usual_temp, 1, 'warmer', 'colder')}.",
        f"{warmest.date:%A} was the best of them at {degrees(warmest.high)}.",
        f"The gauge caught {depth(rain)}, {_compared(rain - usual_rain * len(days) / 30, 4, 'wetter', 'drier')}.",
    ]
    print(textwrap.fill(" ".join(sentences), 72))


def hay(args):
    days = WeatherLog.open(args.log).cleaned().days()
    rows = [("Cut on", "Fit to bale", "Rained on")]
    for start, day in enumerate(days):
        ready, soaking = SwathModel().run(days[start : start + 8])
        if ready:
            rows.append((day.date, stamp(ready), depth(soaking) if soaking else "-"))
    print(columns(rows))
