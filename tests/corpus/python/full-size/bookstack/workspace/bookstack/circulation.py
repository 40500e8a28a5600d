"""The counter: everything that changes who has what."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from .holdlist import HoldList
from .models import Branch, Hold, Loan, Refused
from .tariff import Fee, Tariff


class CheckIn(NamedTuple):
    loan: Loan
    fee: Fee
    hold: Hold | None


class Circulation:
    def __init__(self, branch: Branch, today: date):
        self.branch = branch
        self.today = today
        self.holds = HoldList(branch, today)
        self.tariff = Tariff(branch.policy)

    def check_out(self, barcode: str, card: str) -> Loan:
        copy = self.branch.copy(barcode)
        reason = next(self._objections(copy, self.branch.patron(card)), None)
        if reason:
            raise Refused(reason)
        self.holds.fulfil(copy, card)
        self.branch.loans[barcode] = Loan(barcode, card, self.today, self._period_from(self.today, copy))
        return self.branch.loans[barcode]

    def renew(self, barcode: str) -> Loan:
        loan = self._loan(barcode)
        copy = self.branch.copy(barcode)
        if loan.due < self.today:
            raise Refused("overdue items cannot be renewed")
        if loan.renewals >= self.branch.policy.terms[copy.kind].renewals:
            raise Refused("no renewals left")
        if self.holds.waiting(copy.title_id):
            raise Refused("another reader is waiting")
        loan.renewals, loan.due = loan.renewals + 1, self._period_from(loan.due, copy)
        return loan

    def check_in(self, barcode: str) -> CheckIn:
        loan = self._loan(barcode)
        fee = self.fee_for(loan)
        self.branch.patron(loan.card).owed += fee.cents
        self.branch.loans.pop(barcode)
        return CheckIn(loan, fee, self.holds.offer(self.branch.copy(barcode)))

    def fee_for(self, loan: Loan) -> Fee:
        return self.tariff.price(self.branch.copy(loan.barcode), self.branch.patron(loan.card), loan.due, self.today)

    def settle(self, card: str, cents: int) -> int:
        patron = self.branch.patron(card)
        if cents <= 0 or cents > patron.owed:
            raise Refused("that is not an amount this reader owes")
        patron.owed -= cents
        return patron.owed

    def _objections(self, copy, patron):
        policy = self.branch.policy
        if copy.barcode in self.branch.loans:
            yield "already on loan"
        if not policy.terms[copy.kind].days:
            yield "not for loan"
        if patron.owed >= policy.stop_at:
            yield "card is stopped until charges are paid"
        if len(self.branch.loans_of(patron.card)) >= policy.limits[patron.group]:
            yield f"limit of {policy.limits[patron.group]} items reached"

    def _period_from(self, start, copy):
        policy = self.branch.policy
        return policy.next_open(start + timedelta(policy.terms[copy.kind].days))

    def _loan(self, barcode):
        try:
            return self.branch.loans[barcode]
        except KeyError:
            raise Refused("not on loan") from None
