"""End-of-period paperwork."""

import csv
import sys
from collections import Counter, defaultdict
from datetime import timedelta

import shiftwage as sw

from . import text

EARNING_CODES = {"regular": "REG", "overtime": "OT1", "double": "OT2", "night": "NGT", "weekend": "WKD", "holiday": "HOL"}
SHADES = " .:*#"


def _earnings(book, person):
    shifts = book.card(person).shifts
    items = list(sw.wages(sw.classify(shifts, book.overtime), person.rate).items())
    items += [(line.name, line.cents) for line in sw.premium_lines(shifts, person.rate, book.bands)]
    return [(name, cents) for name, cents in items if cents]


def payslip(book, options):
    person = book.person(options.employee)
    items = _earnings(book, person)
    rows = [(name.capitalize(), text.dollars(cents)) for name, cents in items]
    rows.append(("Gross", text.dollars(sum(cents for _, cents in items))))
    print(text.boxed(f"{person.name} ({person.role})", text.columns(rows)))


def export(book, options):
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(["employee", "code", "amount"])
    for person in book.staff:
        for name, cents in _earnings(book, person):
            writer.writerow([person.id, EARNING_CODES[name], f"{cents / 100:.2f}"])


def labour(book, options):
    """What each role costs, and its share of the wage bill."""
    by_role = Counter()
    for person in book.staff:
        by_role[person.role] += sum(cents for _, cents in _earnings(book, person))
    bill = sum(by_role.values()) or 1
    print(text.columns((role, text.dollars(cents), f"{cents / bill:.0%}") for role, cents in by_role.most_common()))


def cover(book, options):
    """How many people were in, hour by hour."""
    heads = defaultdict(Counter)
    for _, shifts in book.crew():
        for shift in shifts:
            hour = shift.start.replace(minute=0)
            while hour < shift.end:
                heads[hour.date()][hour.hour] += 1
                hour += timedelta(hours=1)
    print(" " * 10 + "".join(f"{hour:<6}" for hour in range(0, 24, 6)))
    for day in sorted(heads):
        print(text.short_day(day), "".join(SHADES[min(heads[day][hour], 4)] for hour in range(24)))
