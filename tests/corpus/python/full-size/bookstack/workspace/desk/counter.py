"""The counter as this branch runs it."""

from datetime import timedelta

from bookstack import Circulation, Fee


class BranchCounter(Circulation):
    def fee_for(self, loan):
        policy = self.branch.policy
        copy = self.branch.copy(loan.barcode)
        elapsed = max(0, (self.today - loan.due).days)
        shut = [n for n in range(elapsed) if not policy.is_open(self.today - timedelta(n))]
        days = elapsed - len(shut)
        if elapsed >= policy.lost_after_days:
            return Fee(copy.price, days, True)
        group = self.branch.patron(loan.card).group
        if days <= policy.grace_days or group == "housebound":
            return Fee(0, days)
        terms = policy.terms[copy.kind]
        cents = min(terms.daily_fine * days, terms.fine_cap, copy.price)
        return Fee(cents // 2 if group == "child" else cents, days)

    def release(self, title_id, card):
        hold = self.holds.remove(title_id, card)
        if not hold.ready:
            return None
        return self.holds.offer(self.branch.copy(hold.barcode))

    def morning_round(self):
        cleared = []
        for hold in self.holds:
            if hold.collect_by is None or hold.collect_by >= self.today:
                continue
            cleared.append((hold, self.release(hold.title_id, hold.card)))
        return cleared
