"""What lateness costs."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, timedelta

from .policy import Policy
from .records import Branch, Loan, Refused

# Percentage of the ordinary fine that each group pays.
SHARE = {"adult": 100, "child": 50, "housebound": 0}


@dataclass(frozen=True)
class Charge:
    amount: int = 0
    days: int = 0
    lost: bool = False


def chargeable_days(policy: Policy, due: date, today: date) -> int:
    """Days after `due` on which the reader could have come in."""
    later = (due + timedelta(days=n) for n in range(1, (today - due).days + 1))
    return sum(policy.is_open(day) for day in later)


def assess(branch: Branch, loan: Loan, today: date) -> Charge:
    policy, copy = branch.policy, branch.copy(loan.barcode)
    days = chargeable_days(policy, loan.due, today)
    if (today - loan.due).days >= policy.lost_after_days:
        return Charge(copy.price, days, lost=True)
    if days <= policy.grace_days:
        return Charge(0, days)
    terms = policy.terms[copy.kind]
    full = min(days * terms.daily_fine, terms.fine_cap, copy.price)
    return Charge(full * SHARE[branch.patron(loan.card).group] // 100, days)


def balance(branch: Branch, card: str, today: date) -> tuple[int, int]:
    """What is owed already, and what is building up on items still out."""
    building = sum(assess(branch, loan, today).amount for loan in branch.loans_of(card))
    return branch.patron(card).owed, building


def pay(branch: Branch, card: str, amount: int) -> int:
    patron = branch.patron(card)
    if not 0 < amount <= patron.owed:
        raise Refused("payment must be between one cent and the amount owed")
    patron.owed -= amount
    return patron.owed
