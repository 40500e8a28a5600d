"""GTINs and GS1 element strings."""

import calendar
import re
from dataclasses import dataclass
from datetime import date

from .stock import StockError

SEPARATOR = "\x1d"
FIXED_LENGTH = {"01": 14, "17": 6}
VARIABLE_LENGTH = {"10", "37"}


@dataclass(frozen=True)
class Label:
    gtin: str
    lot: str | None = None
    expires: date | None = None
    count: int | None = None


def check_digit(body):
    weighted = sum(int(digit) * (1 if place % 2 else 3) for place, digit in enumerate(reversed(body)))
    return str(-weighted % 10)


def normalise_gtin(code):
    if not code.isdigit() or len(code) not in (8, 12, 13, 14):
        raise StockError("not a GTIN")
    expected = check_digit(code[:-1])
    if code[-1] != expected:
        raise StockError(f"check digit should be {expected}")
    return code.zfill(14)


def _elements(text):
    if text.startswith("("):
        yield from re.findall(r"\((\d+)\)([^(]*)", text)
        return
    while text:
        key, text = text[:2], text[2:]
        if key in FIXED_LENGTH:
            value, text = text[: FIXED_LENGTH[key]], text[FIXED_LENGTH[key] :]
        elif key in VARIABLE_LENGTH:
            value, _, text = text.partition(SEPARATOR)
        else:
            raise StockError(f"unsupported identifier {key}")
        yield key, value


def _expiry(digits):
    try:
        year, month, day = 2000 + int(digits[:2]), int(digits[2:4]), int(digits[4:])
        return date(year, month, day or calendar.monthrange(year, month)[1])
    except ValueError:
        raise StockError(f"bad date {digits}") from None


def decode(text):
    if text.isdigit() and len(text) <= 14:
        return Label(normalise_gtin(text))
    fields = dict(_elements(text))
    return Label(
        normalise_gtin(fields.get("01", "")),
        fields.get("10"),
        _expiry(fields["17"]) if "17" in fields else None,
        int(fields["37"]) if "37" in fields else None,
    )
