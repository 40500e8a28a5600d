"""How each answer looks to a person."""

import textwrap
from itertools import groupby


def _pounds(amount):
    return f"£{amount:,.2f}"


def _day(day):
    return f"{day:%a} {day.day} {day:%b}"


def _count(number, noun):
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _dotted(label, value, width=44):
    return f"{label} {'.' * max(2, width - len(label) - len(value))} {value}"


def quote(answer):
    yield f"{answer['type'].title()} room, {_count(len(answer['nights']), 'night')}"
    for (price, season), run in groupby(answer["nights"], key=lambda night: (night["price"], night["season"])):
        days = [night["date"] for night in run]
        label = _day(days[0]) if len(days) == 1 else f"{_day(days[0])} to {_day(days[-1])}"
        yield _dotted(f"{label} ({season})" if season else label, f"{len(days)} x {_pounds(price)}")
    if answer["discount"]:
        yield _dotted("Long stay", "-" + _pounds(answer["discount"]))
    yield _dotted("Total", _pounds(answer["total"]))


def cancel(answer):
    yield f"{answer['ref']} ({answer['plan']}), {_count(max(0, answer['notice']), 'day')} ahead"
    if answer["cooling_off"]:
        yield "Only just booked, so there is no charge."
    for key, label in (("fee", "Fee"), ("refund", "To refund"), ("owed", "Still to collect")):
        if answer[key] or key == "fee":
            yield _dotted(label, _pounds(answer[key]))


def assign(answer):
    for ref, number in answer["rooms"].items():
        yield f"{ref:<10}{number}{'  upgrade' if ref in answer['upgraded'] else ''}"
    if answer["unplaced"]:
        yield "No room for " + ", ".join(answer["unplaced"])


def rounds(answer):
    yield f"Rounds for {_day(answer['day'])}"
    for position, board in enumerate(answer["attendants"], 1):
        hours, minutes = divmod(board["minutes"], 60)
        yield f"\nAttendant {position} ({hours}h{minutes:02})"
        for job in board["jobs"]:
            yield f"  [ ] {job['room']}  {job['job']}"


def member(answer):
    yield f"{answer['member']}: {answer['tier']}, {answer['points']:,} points"


def letter(answer):
    body = (
        f"Thank you for choosing {answer['house']}. We have a {answer['type']} room for you "
        f"from {_day(answer['arrive'])} for {_count(answer['nights'], 'night')}, under {answer['ref']}."
    )
    if answer["needs"]:
        body += f" We have noted your request: {', '.join(answer['needs'])}."
    if answer["balance"] > 0:
        body += f" The remaining {_pounds(answer['balance'])} is due when you leave."
    yield f"Dear {answer['guest']},\n"
    yield textwrap.fill(body, 68)
    yield "\nReception"


def figures(answer):
    for night in answer["sold"]:
        yield f"{_day(night['date']):<12}{('#' * night['rooms']).ljust(answer['capacity'], '.')}"
    yield _dotted("Occupancy", f"{answer['occupancy']:.0%}")
    yield _dotted("Average rate", _pounds(answer["average_rate"]))
    yield _dotted("Revenue per room", _pounds(answer["revenue_per_room"]))


def shift(answer):
    yield f"Handover for {_day(answer['day'])}"
    yield "\nLeaving"
    for entry in answer["leaving"]:
        owing = _pounds(entry["balance"]) if entry["balance"] > 0 else "paid"
        yield _dotted(f"  {entry['room']} {entry['ref']}", owing)
    yield "\nArriving"
    for entry in answer["arriving"]:
        yield f"  {entry['room']} {entry['ref']}, " + ", ".join([_count(entry["nights"], "night"), *entry["reminders"]])
    yield "\nBreakfast"
    for sitting in answer["breakfast"]:
        yield f"  {sitting['time']}  {' '.join(sitting['parties'])}"
    if answer["vacant"] < 0:
        yield f"\nOverbooked by {-answer['vacant']} tonight!"
    else:
        yield f"\n{_count(answer['vacant'], 'room')} to sell tonight"


def signs(answer):
    for card in answer:
        yield card["heading"].center(44, "=")
        for line in card["lines"]:
            yield textwrap.fill(line, 44)
        yield ""
