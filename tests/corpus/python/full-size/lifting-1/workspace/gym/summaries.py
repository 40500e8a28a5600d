from collections import Counter
from datetime import timedelta

from barbell import Report, describe

WEEK = timedelta(weeks=1)


class WeeklyLoad(Report):
    """Tonnage for each week, and the latest week against the last four."""

    def __init__(self):
        self.moved = Counter()

    def visit(self, day, lift, work_set):
        monday = day - timedelta(days=day.weekday())
        self.moved[monday] += work_set.weight * work_set.reps

    def result(self):
        if not self.moved:
            return [], None, None
        first = min(self.moved)
        mondays = [first + n * WEEK for n in range((max(self.moved) - first) // WEEK + 1)]
        weeks = [(monday, self.moved[monday]) for monday in mondays]
        month = [amount for _, amount in weeks[-4:]]
        if len(month) < 4 or not any(month):
            return weeks, None, None
        ratio = month[-1] / (sum(month) / 4)
        zone = "spike" if ratio > 1.5 else "light" if ratio < 0.8 else "steady"
        return weeks, ratio, zone


class MuscleSets(Report):
    """A set counts in full for the main muscle and half for the others."""

    def __init__(self):
        self.sets = Counter()

    def visit(self, day, lift, work_set):
        for rank, muscle in enumerate(describe(lift).muscles or ("other",)):
            self.sets[muscle] += 1 if rank == 0 else 0.5

    def result(self):
        return self.sets.most_common()
