"""Amounts are integers of cents everywhere in this package."""

from decimal import ROUND_HALF_UP, Decimal, InvalidOperation


class PayrollError(ValueError):
    """The input cannot be paid as it stands."""


def to_cents(amount):
    try:
        value = Decimal(str(amount))
    except InvalidOperation:
        raise PayrollError(f"not an amount: {amount}") from None
    if not value.is_finite() or value < 0:
        raise PayrollError(f"not an amount: {amount}")
    return int((value * 100).quantize(Decimal(1), ROUND_HALF_UP))


def pay_for(minutes, hourly_cents, percent=100):
    """Cents earned in `minutes` at `percent` of an hourly rate."""
    exact = Decimal(minutes * hourly_cents * percent) / 6000
    return int(exact.quantize(Decimal(1), ROUND_HALF_UP))
