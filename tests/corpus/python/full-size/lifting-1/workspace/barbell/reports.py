"""Summaries over a whole logbook."""

from abc import ABC, abstractmethod


class Report(ABC):
    """Sees each set in date order, and is then asked for its result."""

    @abstractmethod
    def visit(self, day, lift, work_set):
        """Take one set into account."""

    @abstractmethod
    def result(self):
        """Whatever the report found."""


def run_report(report, book, since=None):
    for session in book:
        if since and session.day < since:
            continue
        for lift, sets in session.lifts.items():
            for work_set in sets:
                report.visit(session.day, lift, work_set)
    return report.result()
