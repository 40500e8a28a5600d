"""Cancellation terms."""

from dataclasses import dataclass
from decimal import Decimal

from .model import HouseError
from .money import ZERO, money, percent_of

COOLING_OFF_DAYS = 1
COOLING_OFF_NOTICE = 7


@dataclass(frozen=True)
class Band:
    """Applies when the guest gives fewer than `within` days of notice."""

    within: float
    percent: int = 0
    nights: int = 0

    def charge(self, booking):
        nightly = booking.total / booking.stay.length
        return min(booking.total, percent_of(booking.total, self.percent) + money(nightly * self.nights))


PLANS = {
    "flexible": [Band(2, nights=1)],
    "standard": [Band(3, percent=100), Band(14, percent=50)],
    "saver": [Band(float("inf"), percent=100)],
}


@dataclass(frozen=True)
class Settlement:
    notice: int
    fee: Decimal
    refund: Decimal
    owed: Decimal
    cooling_off: bool


def _cooling_off(booking, on, notice):
    if booking.booked is None or notice < COOLING_OFF_NOTICE:
        return False
    return (on - booking.booked).days <= COOLING_OFF_DAYS


def settle(booking, on, plans=PLANS):
    if booking.plan not in plans:
        raise HouseError(f"{booking.ref} is on unknown plan {booking.plan}")
    notice = (booking.stay.arrive - on).days
    waived = _cooling_off(booking, on, notice)
    bands = [band for band in plans[booking.plan] if notice < band.within]
    fee = ZERO if waived or not bands else min(bands, key=lambda band: band.within).charge(booking)
    return Settlement(notice, fee, max(ZERO, booking.paid - fee), max(ZERO, fee - booking.paid), waived)
