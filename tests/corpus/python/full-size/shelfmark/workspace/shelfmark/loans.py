"""Lending, renewing and taking back."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, timedelta

from . import fines, holds
from .records import Branch, Copy, Hold, Loan, Patron, Refused


@dataclass(frozen=True)
class Receipt:
    loan: Loan
    charge: fines.Charge
    set_aside_for: Hold | None


def due_date(branch: Branch, copy: Copy, start: date) -> date:
    days = branch.policy.terms[copy.kind].days
    return branch.policy.next_open(start + timedelta(days=days))


def _check_borrower(branch: Branch, patron: Patron) -> None:
    if patron.owed >= branch.policy.stop_at:
        raise Refused("card is stopped until charges are paid")
    limit = branch.policy.limits[patron.group]
    if len(branch.loans_of(patron.card)) >= limit:
        raise Refused(f"limit of {limit} items reached")


def lend(branch: Branch, barcode: str, card: str, today: date) -> Loan:
    copy, patron = branch.copy(barcode), branch.patron(card)
    if barcode in branch.loans:
        raise Refused("already on loan")
    if branch.policy.terms[copy.kind].days == 0:
        raise Refused("not for loan")
    _check_borrower(branch, patron)
    holds.collect(branch, copy, card)
    loan = Loan(barcode, card, today, due_date(branch, copy, today))
    branch.loans[barcode] = loan
    return loan


def _open_loan(branch: Branch, barcode: str) -> Loan:
    if barcode not in branch.loans:
        raise Refused("not on loan")
    return branch.loans[barcode]


def renew(branch: Branch, barcode: str, today: date) -> Loan:
    """Add another loan period, counted from the present due date."""
    copy, loan = branch.copy(barcode), _open_loan(branch, barcode)
    if today > loan.due:
        raise Refused("overdue items cannot be renewed")
    if loan.renewals >= branch.policy.terms[copy.kind].renewals:
        raise Refused("no renewals left")
    if holds.queue_for(branch, copy.title_id):
        raise Refused("another reader is waiting")
    loan.due = due_date(branch, copy, loan.due)
    loan.renewals += 1
    return loan


def take_back(branch: Branch, barcode: str, today: date) -> Receipt:
    copy, loan = branch.copy(barcode), _open_loan(branch, barcode)
    charge = fines.assess(branch, loan, today)
    branch.patron(loan.card).owed += charge.amount
    del branch.loans[barcode]
    return Receipt(loan, charge, holds.set_aside(branch, copy, today))
