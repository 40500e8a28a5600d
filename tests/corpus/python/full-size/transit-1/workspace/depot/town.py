"""Reads the town file."""

import configparser
from dataclasses import dataclass
from pathlib import Path

from layover import Network, Stop, Tariff, TimetableError, parse_time

DEFAULT_FILE = Path(__file__).with_name("saltmere.ini")

TARIFF = Tariff(
    by_zones=(180, 270, 350),
    transfer_window=60,
    daily_cap=650,
    discounts={"adult": 0, "student": 30, "child": 50},
)


@dataclass
class Town:
    network: Network
    notices: dict

    def name(self, code):
        return self.network.stop(code).name


def _items(text):
    return [item.strip() for item in text.split(",") if item.strip()]


def _steps(text):
    steps = []
    for item in _items(text):
        code, timing = item.split()
        running, _, dwell = timing.partition("+")
        steps.append((code, int(running), int(dwell or 0)))
    return steps


def _starts(text):
    starts = []
    for item in _items(text):
        if "/" in item:
            span, every = item.split("/")
            first, last = map(parse_time, span.split("-"))
            starts.extend(range(first, last + 1, int(every)))
        else:
            starts.append(parse_time(item))
    return starts


def load(path=None):
    ini = configparser.ConfigParser()
    ini.optionxform = str
    if not ini.read(path or DEFAULT_FILE, encoding="utf-8"):
        raise TimetableError(f"cannot open {path}")

    stops = []
    for code, text in ini["stops"].items():
        name, zone, change = _items(text)
        stops.append(Stop(code, name, int(zone), int(change)))
    network = Network(stops)

    if ini.has_section("walks"):
        for pair, minutes in ini["walks"].items():
            network.add_footpath(*pair.split(), int(minutes))

    for title in ini.sections():
        if title.startswith("pattern "):
            section = ini[title]
            network.add_pattern(
                title.split()[1],
                _steps(section["calls"]),
                _starts(section["starts"]),
                set_down=_items(section.get("set_down", "")),
            )
    notices = dict(ini["notices"]) if ini.has_section("notices") else {}
    return Town(network, notices)
