"""The day-to-day commands."""

import shiftwage as sw

from . import text


def timecard(book, options):
    card = book.card(book.person(options.employee))
    rows = [(text.short_day(s.day), text.shift_times(s), text.hm(s.unpaid), text.hm(s.paid)) for s in card.shifts]
    if rows:
        print(text.columns(rows, left=2))
    for moment, code in card.problems:
        print(f"! {text.short_day(moment)} {moment:%H:%M} {text.PROBLEMS[code]}")
    print("Paid", text.hm(card.paid))
    return 1 if card.problems else 0


def hours(book, options):
    person = book.person(options.employee)
    days = sw.classify(book.card(person).shifts, book.overtime)
    figures = [(day.regular, day.overtime, day.double) for day in days]
    totals = [sum(column) for column in zip(*figures)] or [0, 0, 0]
    rows = [("Day", "Reg", "OT", "DT")]
    rows += [(text.short_day(day.day), *map(text.hm, row)) for day, row in zip(days, figures)]
    rows.append(("Total", *map(text.hm, totals)))
    print(text.columns(rows))
    print("Wages", text.dollars(sum(sw.wages(days, person.rate).values())))


def premiums(book, options):
    person = book.person(options.employee)
    lines = sw.premium_lines(book.card(person).shifts, person.rate, book.bands)
    if not lines:
        print("No premiums")
        return
    print(text.columns((line.name, text.hm(line.minutes), text.dollars(line.cents)) for line in lines))


def check(book, options):
    notes = [
        text.breach(person, item)
        for person, shifts in book.crew()
        for item in sw.audit(shifts, book.limits)
    ]
    print("\n".join([*notes, text.count(len(notes), "breach", "breaches")]))
    return 1 if notes else 0


def tips(book, options):
    shares = sw.share_pool(sw.to_cents(options.amount), book.crew(), book.settings["points"], options.day)
    print(text.columns((s.employee.name, text.hm(s.minutes), text.dollars(s.cents)) for s in shares))
