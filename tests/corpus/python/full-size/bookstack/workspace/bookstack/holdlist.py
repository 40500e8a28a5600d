"""The reservation list, kept in serving order."""

from __future__ import annotations

from datetime import date, timedelta

from .models import Branch, Copy, Hold, Refused


class HoldList:
    def __init__(self, branch: Branch, today: date):
        self.branch = branch
        self.today = today

    def __iter__(self):
        return iter(list(self.branch.holds))

    def find(self, title_id: str, card: str) -> Hold | None:
        return next((hold for hold in self if hold.title_id == title_id and hold.card == card), None)

    def waiting(self, title_id: str) -> list[Hold]:
        return [hold for hold in self if hold.title_id == title_id and not hold.ready]

    def add(self, title_id: str, card: str) -> int:
        """Returns the reader's position. Housebound readers are put ahead of everyone else."""
        if title_id not in {copy.title_id for copy in self.branch.copies.values()}:
            raise Refused(f"no title {title_id}")
        if self.find(title_id, card):
            raise Refused("already reserved by this reader")
        hold = Hold(title_id, card, self.today)
        at = len(self.branch.holds)
        if self.branch.patron(card).group == "housebound":
            while at and self.branch.patron(self.branch.holds[at - 1].card).group != "housebound":
                at -= 1
        self.branch.holds.insert(at, hold)
        return 1 + self.waiting(title_id).index(hold)

    def offer(self, copy: Copy) -> Hold | None:
        """Put a free copy on the pickup shelf for the first reader who wants it."""
        policy = self.branch.policy
        for hold in self.waiting(copy.title_id):
            hold.barcode = copy.barcode
            hold.collect_by = policy.next_open(self.today + timedelta(policy.collect_days))
            return hold
        return None

    def fulfil(self, copy: Copy, card: str) -> None:
        for hold in self:
            if hold.barcode == copy.barcode and hold.card != card:
                raise Refused("set aside for another reader")
        if self.find(copy.title_id, card):
            self.remove(copy.title_id, card)

    def remove(self, title_id: str, card: str) -> Hold:
        hold = self.find(title_id, card)
        if hold is None:
            raise Refused("no such reservation")
        self.branch.holds.remove(hold)
        return hold
