"""Commands about a person rather than their pay."""

from datetime import date, datetime

import shiftwage as sw

from . import text


def _mine(book, section, person):
    return [row[1:] for row in book.raw.get(section, []) if row[0] == person.id]


def leave(book, options):
    person = book.person(options.employee)
    taken = [(date.fromisoformat(day), round(hours * 60)) for day, hours in _mine(book, "leave", person)]
    opening = round(book.raw.get("leave_brought_forward", {}).get(person.id, 0) * 60)
    rows = [("Brought forward", "", text.hm(opening))]
    for move in sw.leave_history(book.card(person).shifts, taken, opening):
        sign = "-" if move.change < 0 else "+"
        rows.append((text.short_day(move.day), sign + text.hm(abs(move.change)), text.hm(move.balance)))
    print(text.columns(rows))


def attendance(book, options):
    rows = []
    for person, shifts in book.crew():
        rota = [sw.Span(*map(datetime.fromisoformat, row)) for row in _mine(book, "rota", person)]
        if not rota:
            continue
        for item in sw.compare(rota, shifts):
            rows.append((person.name, text.short_day(item.span.start), item.kind, text.hm(item.minutes)))
    print(text.columns(rows, left=3) if rows else "Everyone kept to the rota")


def staff(book, options):
    rows = [("Id", "Name", "Role", "Rate", "Shifts", "Last in")]
    for person, shifts in sorted(book.crew(), key=lambda pair: (pair[0].role, pair[0].name)):
        last = text.short_day(shifts[-1].day) if shifts else "never"
        rows.append((person.id, person.name, person.role, text.dollars(person.rate), len(shifts), last))
    print(text.columns(rows, left=3))
