"""A made-up semi with a few solar panels, for trying things out."""

import json
import math
import random
from datetime import datetime, timedelta

FIRST_DAY = datetime(2025, 3, 3)

TARIFF = {
    "name": "Night Owl",
    "rate": 27.4,
    "standing": 48.8,
    "export": 15,
    "bands": [
        {"name": "night", "from": "00:30", "to": "04:30", "rate": 8.5},
        {"name": "peak", "from": "16:00", "to": "19:00", "rate": 39.1, "days": "weekdays"},
    ],
}


def _bump(hour, centre, width):
    return math.exp(-(((hour - centre) / width) ** 2))


def _meter(days, rng):
    drawn, given = 18204.0, 3110.0
    yield "time,import,export"
    for step in range(days * 48 + 1):
        at = FIRST_DAY + timedelta(minutes=30 * step)
        if rng.random() > 0.02:  # the real logger drops a reading now and then
            yield f"{at:%Y-%m-%dT%H:%M},{drawn:.3f},{given:.3f}"
        hour = step % 48 / 2
        demand = 0.08 + 0.4 * _bump(hour, 7.5, 1) + 0.8 * _bump(hour, 18.5, 2) + rng.random() * 0.05
        sun = 1.1 * _bump(hour, 12.5, 2.6) * rng.uniform(0.3, 1)
        drawn += max(0, demand - sun)
        given += max(0, sun - demand)


def _prices(days, rng):
    yield "time,pence"
    for step in range(48):
        at = FIRST_DAY + timedelta(days=days, minutes=30 * step)
        pence = 17 + 21 * _bump(step / 2, 17.5, 1.8) - 9 * _bump(step / 2, 3, 2) + rng.uniform(-1, 1)
        yield f"{at:%Y-%m-%dT%H:%M},{pence:.2f}"


def _weather(days, rng):
    yield "date,low,high,gas"
    for offset in range(days):
        low = rng.uniform(-2, 8)
        gas = 52 - 3.5 * low + rng.uniform(-4, 4)
        yield f"{FIRST_DAY + timedelta(days=offset):%Y-%m-%d},{low:.1f},{low + rng.uniform(4, 9):.1f},{gas:.1f}"


def populate(path, days):
    rng = random.Random(7)
    files = {
        "meter.csv": "\n".join(_meter(days, rng)),
        "prices.csv": "\n".join(_prices(days, rng)),
        "weather.csv": "\n".join(_weather(days, rng)),
        "tariff.json": json.dumps(TARIFF, indent=2),
    }
    path.mkdir(parents=True, exist_ok=True)
    fresh = [name for name in files if not (path / name).exists()]
    for name in fresh:
        (path / name).write_text(files[name] + "\n", encoding="utf-8")
    return fresh
