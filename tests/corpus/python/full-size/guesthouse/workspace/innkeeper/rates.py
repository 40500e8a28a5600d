"""What a stay costs."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from .model import HouseError
from .money import ZERO, percent_of

WEEKEND_NIGHTS = (4, 5)


@dataclass(frozen=True)
class Season:
    """Runs every year between two (month, day) pairs, both included."""

    name: str
    first: tuple
    last: tuple
    percent: int

    def covers(self, night):
        day = (night.month, night.day)
        if self.first <= self.last:
            return self.first <= day <= self.last
        return day >= self.first or day <= self.last


@dataclass(frozen=True)
class Night:
    date: date
    price: Decimal
    season: str | None


@dataclass(frozen=True)
class Quote:
    nights: list
    discount: Decimal
    total: Decimal


@dataclass
class Tariff:
    seasons: tuple = ()
    extra_adult: Decimal = ZERO
    extra_child: Decimal = ZERO
    long_stay_nights: int | None = None
    long_stay_percent: int = 0

    def supplement(self, room_type, adults, children):
        """Adults take the included places first, since they cost more."""
        if adults + children > room_type.sleeps:
            raise HouseError(f"a {room_type.name} sleeps {room_type.sleeps}")
        spare = max(0, room_type.included - adults)
        paying_adults = max(0, adults - room_type.included)
        return paying_adults * self.extra_adult + max(0, children - spare) * self.extra_child

    def night(self, room_type, night, supplement=ZERO):
        price = room_type.rate
        if night.weekday() in WEEKEND_NIGHTS and room_type.weekend is not None:
            price = room_type.weekend
        season = next((season for season in self.seasons if season.covers(night)), None)
        if season:
            price += percent_of(price, season.percent)
        return Night(night, price + supplement, season and season.name)

    def quote(self, room_type, stay, adults=2, children=0):
        supplement = self.supplement(room_type, adults, children)
        nights = [self.night(room_type, night, supplement) for night in stay.nights()]
        subtotal = sum(night.price for night in nights)
        discount = ZERO
        if self.long_stay_nights and stay.length >= self.long_stay_nights:
            discount = percent_of(subtotal, self.long_stay_percent)
        return Quote(nights, discount, subtotal - discount)
