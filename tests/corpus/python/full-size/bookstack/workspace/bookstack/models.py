"""The things a branch keeps track of. Money is in whole cents."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date

from .policy import Policy


class Refused(Exception):
    """The request is against the rules; the message is fit to show to a reader."""


@dataclass
class Patron:
    card: str
    name: str
    group: str = "adult"
    owed: int = 0


@dataclass
class Copy:
    barcode: str
    title_id: str
    title: str
    kind: str = "book"
    call_number: str = ""
    price: int = 2000


@dataclass
class Loan:
    barcode: str
    card: str
    lent: date
    due: date
    renewals: int = 0


@dataclass
class Hold:
    title_id: str
    card: str
    placed: date
    barcode: str | None = None
    collect_by: date | None = None

    @property
    def ready(self) -> bool:
        return self.barcode is not None


@dataclass
class Branch:
    name: str
    policy: Policy = field(default_factory=Policy)
    patrons: dict[str, Patron] = field(default_factory=dict)
    copies: dict[str, Copy] = field(default_factory=dict)
    loans: dict[str, Loan] = field(default_factory=dict)
    holds: list[Hold] = field(default_factory=list)

    def patron(self, card: str) -> Patron:
        if card not in self.patrons:
            raise Refused(f"no card {card}")
        return self.patrons[card]

    def copy(self, barcode: str) -> Copy:
        if barcode not in self.copies:
            raise Refused(f"no item {barcode}")
        return self.copies[barcode]

    def loans_of(self, card: str) -> list[Loan]:
        return [loan for loan in self.loans.values() if loan.card == card]
