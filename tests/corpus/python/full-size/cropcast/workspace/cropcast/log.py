"""A station's record, held sensor by sensor on an unbroken hourly axis."""

from __future__ import annotations

import csv
from collections import defaultdict, namedtuple
from datetime import datetime, timedelta

from .channel import Channel
from .settings import SENSORS

Hour = namedtuple("Hour", ["time", *SENSORS])
Flag = namedtuple("Flag", "time sensor value reason")


class LogError(ValueError):
    """The file is not a station log."""


class Day(namedtuple("Day", "date low high rain hours")):
    @property
    def mean(self):
        return (self.high + self.low) / 2


class WeatherLog:
    def __init__(self, times: list[datetime], channels: dict[str, Channel]):
        self.times = times
        self.channels = channels

    @classmethod
    def open(cls, path) -> WeatherLog:
        with open(path, newline="", encoding="utf-8-sig") as source:
            try:
                rows = {
                    datetime.fromisoformat(row["time"]): {name: float(row[name]) for name in SENSORS if row.get(name)}
                    for row in csv.DictReader(source)
                }
            except (KeyError, ValueError) as error:
                raise LogError(f"not a station log ({error})") from error
        if not rows:
            raise LogError("the log is empty")
        first, step = min(rows), timedelta(hours=1)
        times = [first + n * step for n in range((max(rows) - first) // step + 1)]
        channels = {
            name: Channel(spec, (rows.get(time, {}).get(name) for time in times)) for name, spec in SENSORS.items()
        }
        return cls(times, channels)

    def __iter__(self):
        return map(Hour, self.times, *(channel.values for channel in self.channels.values()))

    def flags(self) -> list[Flag]:
        return sorted(
            Flag(self.times[at], name, channel.values[at], reason)
            for name, channel in self.channels.items()
            for at, reason in channel.suspects().items()
        )

    def cleaned(self) -> WeatherLog:
        channels = {name: channel.without(channel.suspects()).bridged() for name, channel in self.channels.items()}
        return WeatherLog(self.times, channels)

    def days(self) -> list[Day]:
        by_date = defaultdict(list)
        for hour in self:
            by_date[hour.time.date()].append(hour)
        days = []
        for date, hours in by_date.items():
            temps = sorted(hour.temp for hour in hours if hour.temp is not None)
            if temps:
                days.append(Day(date, temps[0], temps[-1], sum(hour.rain or 0 for hour in hours), hours))
        return days
