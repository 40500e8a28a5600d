"""Smartcard fares, in pence."""

from dataclasses import dataclass
from typing import NamedTuple

from .feed import FeedError


@dataclass(frozen=True)
class FareTable:
    prices: dict[int, int]
    percent_paid: dict[str, int]
    ticket_minutes: int = 60

    def price(self, zone_count: int, rider: str) -> int:
        return self.for_rider(self.prices[min(zone_count, max(self.prices))], rider)

    def for_rider(self, pence: int, rider: str) -> int:
        try:
            percent = self.percent_paid[rider]
        except KeyError:
            raise FeedError(f"unknown rider type {rider}") from None
        return pence * percent // 500 * 5


class Tap(NamedTuple):
    minute: int
    start: str
    finish: str
    pence: int
    kind: str


@dataclass
class _Ticket:
    expires: int
    inner: int
    outer: int
    value: int = 0


class Card:
    """One rider's card. Call `travel` for each ride, in time order."""

    def __init__(self, feed, table, rider="adult"):
        self.feed = feed
        self.table = table
        self.rider = rider
        self._ticket = None

    def travel(self, minute, start, finish) -> Tap:
        inner, outer = sorted(self.feed.stop(stop).zone for stop in (start, finish))
        ticket = self._ticket
        if ticket and minute <= ticket.expires:
            kind = "transfer"
            ticket.inner = min(ticket.inner, inner)
            ticket.outer = max(ticket.outer, outer)
        else:
            kind = "single"
            ticket = self._ticket = _Ticket(minute + self.table.ticket_minutes, inner, outer)
        worth = self.table.price(ticket.outer - ticket.inner + 1, self.rider)
        owed, ticket.value = worth - ticket.value, worth
        return Tap(minute, start, finish, owed, kind)
