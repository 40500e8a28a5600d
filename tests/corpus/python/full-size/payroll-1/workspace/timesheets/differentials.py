from fractions import Fraction


class Differentials:
    """Percentage uplifts for certain hours. A minute earns only its highest uplift."""

    def __init__(self):
        self._uplifts = []

    def add(self, label, percent, test):
        self._uplifts.append((label, percent, test))
        return self

    def nights(self, percent, from_hour=22, to_hour=6):
        span = (to_hour - from_hour) % 24
        return self.add("night", percent, lambda at: (at.hour - from_hour) % 24 < span)

    def weekends(self, percent):
        return self.add("weekend", percent, lambda at: at.isoweekday() in (6, 7))

    def holidays(self, percent, dates):
        dates = set(dates)
        return self.add("holiday", percent, lambda at: at.date() in dates)

    def label_at(self, moment):
        winner, best = None, 0
        for label, percent, test in self._uplifts:
            if percent > best and test(moment):
                winner, best = label, percent
        return winner

    def price(self, sheet, rate):
        """(label, minutes, amount) for each uplift that was earned."""
        labels = [self.label_at(moment) for entry in sheet for moment in entry.paid_minutes()]
        priced = []
        for label, percent, _ in self._uplifts:
            minutes = labels.count(label)
            if minutes:
                priced.append((label, minutes, rate * Fraction(minutes * percent, 6000)))
        return priced
