"""The usual trade measures."""

from dataclasses import dataclass
from decimal import Decimal

from .money import ZERO, money


@dataclass(frozen=True)
class Figures:
    sold: dict
    occupancy: float
    average_rate: Decimal
    revenue_per_room: Decimal


def figures(house, period):
    sold = dict.fromkeys(period.nights(), 0)
    revenue = ZERO
    for booking in house.bookings:
        for night in booking.stay.nights():
            if night in sold:
                sold[night] += 1
                revenue += booking.total / booking.stay.length
    used = sum(sold.values())
    available = len(house.rooms) * period.length
    return Figures(sold, used / available, money(revenue / used) if used else ZERO, money(revenue / available))
