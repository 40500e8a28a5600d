"""Overdue fees."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from .models import Copy, Patron
from .policy import Policy


class Fee(NamedTuple):
    cents: int
    days: int
    replacement: bool = False


class Tariff:
    def __init__(self, policy: Policy, discounts: dict[str, float] | None = None):
        self.policy = policy
        self.discounts = {"child": 0.5, "housebound": 1.0} if discounts is None else discounts

    def days_late(self, due: date, returned: date) -> int:
        late = 0
        while due < returned:
            due += timedelta(1)
            late += self.policy.is_open(due)
        return late

    def price(self, copy: Copy, patron: Patron, due: date, returned: date) -> Fee:
        late = self.days_late(due, returned)
        if returned >= due + timedelta(self.policy.lost_after_days):
            return Fee(copy.price, late, replacement=True)
        terms = self.policy.terms[copy.kind]
        billed = max(0, late - self.policy.grace_days)
        cents = min(billed * terms.daily_fine, terms.fine_cap)
        return Fee(round(cents * (1 - self.discounts.get(patron.group, 0))), late)
