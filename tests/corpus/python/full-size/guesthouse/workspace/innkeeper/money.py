from decimal import ROUND_HALF_UP, Decimal

PENNY = Decimal("0.01")
ZERO = Decimal("0.00")


def money(amount):
    return Decimal(str(amount)).quantize(PENNY, ROUND_HALF_UP)


def percent_of(amount, percent):
    return money(amount * Decimal(str(percent)) / 100)
