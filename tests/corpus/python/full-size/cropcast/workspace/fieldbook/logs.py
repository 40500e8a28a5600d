"""Commands about the log itself."""

import csv
import sys

from cropcast import Hour, WeatherLog

from .text import cell, plural, stamp


def clean(args):
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(Hour._fields)
    for time, *values in WeatherLog.open(args.log).cleaned():
        out.writerow([time.isoformat(timespec="minutes"), *map(cell, values)])


def faults(args):
    flags = WeatherLog.open(args.log).flags()
    for time, sensor, value, reason in flags:
        print(f"{stamp(time)} {sensor} {value:g}: {reason}")
    print(plural(len(flags), "fault"))
