"""The spray command."""

from itertools import groupby
from math import exp

from cropcast import SprayLimits, WeatherLog

from .text import plural, stamp


def _vapour(temp):
    return 6.112 * exp(17.62 * temp / (243.12 + temp))


def _depression(temp, rh):
    actual = _vapour(temp) * rh / 100
    low, high = 0.0, 40.0
    for _ in range(20):
        middle = (low + high) / 2
        if _vapour(temp - middle) - 0.67 * middle > actual:
            low = middle
        else:
            high = middle
    return low


def _remark(hours, label):
    now = hours[0]
    if now.temp is None or now.rh is None or now.wind is None:
        return "no data"
    if any(hour.rain for hour in hours):
        return "rain"
    if now.wind > label.max_wind:
        return "wind"
    if now.wind < label.min_wind:
        return "still air"
    delta = _depression(now.temp, now.rh)
    if delta > label.max_delta_t:
        return "too dry"
    return "too humid" if delta < label.min_delta_t else "good"


def _spells(remarks, shortest):
    for remark, group in groupby(remarks, key=lambda pair: pair[1]):
        times = [time for time, _ in group]
        if remark == "good" and len(times) >= shortest:
            yield times[0], len(times)


def report(args):
    label = SprayLimits(rainfast=args.rainfast)
    hours = list(WeatherLog.open(args.log).cleaned())
    remarks = [(hour.time, _remark(hours[at : at + label.rainfast + 1], label)) for at, hour in enumerate(hours)]
    if args.why:
        lines = [f"{stamp(time)} {remark}" for time, remark in remarks]
    else:
        lines = [f"{stamp(start)} for {plural(length, 'hour')}" for start, length in _spells(remarks, args.shortest)]
    print("\n".join(lines) or "No spray window")
