"""Rooms, stays and bookings."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal

from .money import ZERO


class HouseError(Exception):
    pass


@dataclass(frozen=True)
class Stay:
    arrive: date
    depart: date

    def __post_init__(self):
        if self.depart <= self.arrive:
            raise HouseError("a stay must last at least one night")

    @property
    def length(self):
        return (self.depart - self.arrive).days

    def nights(self):
        return [self.arrive + timedelta(days=offset) for offset in range(self.length)]

    def overlaps(self, other):
        return self.arrive < other.depart and other.arrive < self.depart


@dataclass(frozen=True)
class RoomType:
    name: str
    rate: Decimal
    weekend: Decimal | None = None
    included: int = 2
    sleeps: int = 2


@dataclass(frozen=True)
class Room:
    number: str
    type: RoomType
    features: frozenset = frozenset()

    @property
    def floor(self):
        return self.number[:-2] or "G"


@dataclass
class Booking:
    ref: str
    type: RoomType
    stay: Stay
    guest: str = ""
    plan: str = "flexible"
    total: Decimal = ZERO
    paid: Decimal = ZERO
    booked: date | None = None
    room: str | None = None
    member: str | None = None
    needs: frozenset = frozenset()
    no_service: bool = False


@dataclass
class House:
    name: str
    types: dict
    rooms: list
    bookings: list = field(default_factory=list)

    def room_type(self, name):
        if name not in self.types:
            raise HouseError(f"we have no {name} rooms")
        return self.types[name]

    def booking(self, ref):
        for booking in self.bookings:
            if booking.ref.lower() == ref.lower():
                return booking
        raise HouseError(f"no booking {ref}")

    def bookings_in(self, number):
        return [booking for booking in self.bookings if booking.room == number]
