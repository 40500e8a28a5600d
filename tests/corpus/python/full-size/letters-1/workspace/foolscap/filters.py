"""Filters that a template can apply to a field."""

from datetime import date
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation

from .blocks import DraftError


def money(value):
    try:
        amount = Decimal(str(value)).quantize(Decimal("0.01"), ROUND_HALF_UP)
    except InvalidOperation:
        raise DraftError(f"{value!r} is not an amount") from None
    sign = "-" if amount < 0 else ""
    return f"{sign}£{abs(amount):,}"


def long_date(value):
    try:
        day = date.fromisoformat(str(value))
    except ValueError:
        raise DraftError(f"{value!r} is not a date") from None
    return f"{day.day} {day:%B %Y}"


def listing(values):
    words = [str(value) for value in values]
    if len(words) < 2:
        return "".join(words)
    return ", ".join(words[:-1]) + " and " + words[-1]


FILTERS = {
    "upper": lambda value: str(value).upper(),
    "lower": lambda value: str(value).lower(),
    "trim": lambda value: str(value).strip(),
    "money": money,
    "date": long_date,
    "list": listing,
}
