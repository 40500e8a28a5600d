"""Back-office printing."""

import re
import textwrap
from collections import Counter, defaultdict
from itertools import zip_longest

from . import words

CLASSES = {
    "B": "Philosophy",
    "D": "History",
    "G": "Geography",
    "H": "Social sciences",
    "M": "Music",
    "N": "Fine arts",
    "P": "Language and literature",
    "Q": "Science",
    "S": "Agriculture",
    "T": "Technology",
}

TONES = [
    (42, "Final notice", "Unless these come back soon we will have to ask you for the cost of replacing them."),
    (14, "Second reminder", "We have written once already. Other readers may be waiting, so please call in."),
    (1, "Reminder", "These were due back recently. The box by the side door is open at all hours."),
]


def letters(branch, args):
    late = defaultdict(list)
    for loan in branch.loans.values():
        if loan.due < args.on:
            late[loan.card].append(loan)
    for card in sorted(late):
        worst = max((args.on - loan.due).days for loan in late[card])
        heading, body = next((heading, body) for days, heading, body in TONES if worst >= days)
        yield f"{branch.name}: {heading}"
        yield f"Dear {branch.patron(card).name},"
        yield from textwrap.wrap(body, 60)
        for loan in late[card]:
            yield f"  - {branch.copy(loan.barcode).title} (due {words.day(loan.due)})"
        yield "-" * 60
    yield f"{words.count(len(late), 'letter')} printed"


def _spine(call_number):
    head, *rest = call_number.split()
    found = re.match(r"([A-Za-z]+)(.*)", head)
    pieces = [*found.groups(), *rest] if found else [head, *rest]
    return [piece[:8] for piece in pieces if piece]


def spines(branch, args):
    labels = [_spine(copy.call_number) for copy in branch.copies.values() if copy.call_number.strip()]
    for start in range(0, len(labels), args.across):
        sheet_row = labels[start : start + args.across]
        rule = "+" + "----------+" * len(sheet_row)
        yield rule
        for cells in zip_longest(*sheet_row, fillvalue=""):
            yield "|" + "".join(f" {cell:<9}|" for cell in cells)
        yield rule


def stock(branch, args):
    held, lent = Counter(), Counter()
    for copy in branch.copies.values():
        subject = CLASSES.get(copy.call_number[:1].upper(), "Other")
        held[subject] += 1
        lent[subject] += copy.barcode in branch.loans
    yield f"{'Subject':<26}{'Held':>5}{'Out':>6}"
    for subject, total in held.most_common():
        yield f"{subject:<26}{total:>5}{lent[subject] / total:>6.0%}"
    value = sum(copy.price for copy in branch.copies.values())
    yield f"Replacement value {words.money(value)}"
