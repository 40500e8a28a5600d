import re

from .cue import CueError

STAMP = re.compile(r"(?:(\d+):)?([0-5]\d):([0-5]\d)(?:[.,](\d{1,3}))?")
OFFSET = re.compile(r"([+-]?\d+(?:\.\d+)?)(ms|s|m)")
UNITS = {"ms": 1, "s": 1000, "m": 60_000}


def parse_time(text):
    match = STAMP.fullmatch(text.strip())
    if not match:
        raise CueError(f"bad timestamp {text.strip()!r}")
    hours, minutes, seconds, fraction = match.groups(default="0")
    whole = (int(hours) * 60 + int(minutes)) * 60 + int(seconds)
    return whole * 1000 + int(fraction.ljust(3, "0"))


def format_time(millis, separator=","):
    seconds, millis = divmod(millis, 1000)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours:02}:{minutes:02}:{seconds:02}{separator}{millis:03}"


def parse_offset(text):
    """Milliseconds for a signed amount such as ``-1.5s``."""
    match = OFFSET.fullmatch(text.strip())
    if not match:
        raise CueError(f"bad offset {text!r}")
    return round(float(match[1]) * UNITS[match[2]])
