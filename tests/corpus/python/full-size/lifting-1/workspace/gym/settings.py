"""Optional gym.ini next to the log, for people who train at home."""

import configparser
from dataclasses import dataclass

from barbell import LogError


def parse_pairs(text):
    pairs = {}
    for item in text.split(","):
        size, _, count = item.strip().partition("x")
        pairs[float(size)] = int(count or 1)
    return pairs


@dataclass
class Settings:
    bar: float = 20.0
    pairs: dict | None = None

    @classmethod
    def beside(cls, log_path):
        ini = configparser.ConfigParser()
        ini.read(log_path.with_name("gym.ini"), encoding="utf-8")
        if "equipment" not in ini:
            return cls()
        section = ini["equipment"]
        try:
            plates = section.get("plates")
            return cls(section.getfloat("bar", cls.bar), parse_pairs(plates) if plates else None)
        except ValueError as error:
            raise LogError(f"gym.ini: {error}") from None
