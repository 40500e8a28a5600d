"""Turns results into lines of text."""

from layover import format_time

from .text import columns, minutes, money, plural


def board(town, code, items):
    lines = [town.name(code)]
    rows = [
        (
            format_time(item.time),
            item.line,
            town.name(item.destination),
            "due" if item.wait == 0 else minutes(item.wait),
            "last bus" if item.last else "",
        )
        for item in items
    ]
    lines += columns(rows, right={3}) or ["Nothing in the next two hours."]
    if code in town.notices:
        lines.append(f"! {town.notices[code]}")
    return lines


def journey(town, found):
    if found is None:
        return ["No journey found."]
    rows = [
        (
            f"{format_time(leg.depart)}-{format_time(leg.arrive)}",
            f"bus {leg.line}" if leg.line else "walk",
            f"{town.name(leg.origin)} to {town.name(leg.destination)}",
        )
        for leg in found.legs
    ]
    return [*columns(rows), f"{minutes(found.duration)}, {plural(found.changes, 'change')}"]


def statement(charges):
    rows = [
        (
            format_time(charge.ride.time),
            f"{charge.ride.origin}-{charge.ride.destination}",
            money(charge.amount),
            charge.reason,
        )
        for charge in charges
    ]
    total = sum(charge.amount for charge in charges)
    return [*columns(rows, right={2}), f"Total {money(total)}"]


def _punctuality(delay):
    if delay is None:
        return "not stopping"
    if delay == 0:
        return "on time"
    return f"{abs(delay)} {'late' if delay > 0 else 'early'}"


def running(estimates):
    rows = []
    for item in estimates:
        expected = "--:--" if item.expected is None else format_time(item.expected)
        rows.append((item.stop, format_time(item.planned), expected, _punctuality(item.delay)))
    return columns(rows)


def workings(blocks):
    rows = [
        (
            f"V{number}",
            f"{format_time(block.start)}-{format_time(block.end)}",
            " ".join(trip.id for trip in block.trips),
        )
        for number, block in enumerate(blocks, 1)
    ]
    driving = sum(block.driving for block in blocks)
    return [*columns(rows), f"{plural(len(blocks), 'vehicle')}, {minutes(driving)} in service"]
