"""Signing up a class or a care home from a spreadsheet."""

import csv
import re
from datetime import date

from shelfmark import Patron

from . import words

HEADINGS = {
    "name": {"name", "full name", "reader", "pupil"},
    "born": {"born", "dob", "date of birth"},
    "delivery": {"delivery", "home delivery", "housebound"},
}
YES = {"y", "yes", "true", "1", "x"}


def _columns(header):
    columns = {}
    for index, heading in enumerate(header):
        for key, spellings in HEADINGS.items():
            if heading.strip().lower() in spellings:
                columns[key] = index
    return columns


def _birthday(text):
    numbers = [int(part) for part in re.findall(r"\d+", text)]
    if len(numbers) != 3:
        return None
    if numbers[2] > 31:
        numbers.reverse()
    try:
        return date(*numbers)
    except ValueError:
        return None


def _group(cells, today):
    if cells.get("delivery", "").lower() in YES:
        return "housebound"
    born = _birthday(cells.get("born", ""))
    if born is None:
        return "adult"
    age = today.year - born.year - ((today.month, today.day) < (born.month, born.day))
    return "child" if age < 16 else "adult"


def _next_card(branch):
    taken = [int(card[1:]) for card in branch.patrons if re.fullmatch(r"P\d+", card)]
    return f"P{max(taken, default=0) + 1}"


def from_sheet(branch, args):
    with args.file.open(newline="", encoding="utf-8-sig") as source:
        header, *rows = list(csv.reader(source)) or [[]]
    columns = _columns(header)
    if "name" not in columns:
        yield "The sheet needs a Name column"
        return
    known = {patron.name.casefold() for patron in branch.patrons.values()}
    added = 0
    for row in rows:
        cells = {key: row[index].strip() for key, index in columns.items() if index < len(row)}
        name = " ".join(cells.get("name", "").split())
        if not name or name.casefold() in known:
            continue
        patron = Patron(_next_card(branch), name, _group(cells, args.on))
        branch.patrons[patron.card] = patron
        known.add(name.casefold())
        added += 1
        yield f"{patron.card:<6}{patron.group:<12}{patron.name}"
    yield f"{words.count(added, 'card')} issued"
