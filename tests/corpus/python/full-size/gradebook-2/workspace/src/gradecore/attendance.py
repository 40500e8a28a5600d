"""Attendance, kept as one letter a lesson: P(resent), L(ate), A(bsent), E(xcused)."""

from itertools import groupby

from .exceptions import GradeError


class Register:
    def __init__(self, lates_per_absence=3):
        self.lates_per_absence = lates_per_absence
        self._marks = {}

    def take(self, student, marks):
        stray = set(marks) - set("PLAE")
        if stray:
            raise GradeError(f"unknown attendance mark {sorted(stray)[0]}")
        self._marks[student] = self._marks.get(student, "") + marks

    def rate(self, student):
        marks = self._marks.get(student, "").replace("E", "")
        if not marks:
            return None
        missed = marks.count("A") + marks.count("L") // self.lates_per_absence
        return 100 * (len(marks) - missed) / len(marks)

    def longest_absence(self, student):
        runs = groupby(self._marks.get(student, ""))
        return max((len(list(run)) for mark, run in runs if mark == "A"), default=0)
