"""Desk commands. Each yields the lines to print."""

import shelfmark

from . import words


def out(branch, args):
    loan = shelfmark.lend(branch, args.barcode, args.card, args.on)
    yield f"{branch.copy(loan.barcode).title}: due {words.day(loan.due)}"


def extend(branch, args):
    loan = shelfmark.renew(branch, args.barcode, args.on)
    yield f"{words.ordinal(loan.renewals)} renewal: due {words.day(loan.due)}"


def back(branch, args):
    receipt = shelfmark.take_back(branch, args.barcode, args.on)
    yield f"Returned {branch.copy(args.barcode).title}"
    if receipt.charge.lost:
        yield f"Replacement charge {words.money(receipt.charge.amount)}"
    elif receipt.charge.amount:
        yield f"Fine {words.money(receipt.charge.amount)} for {words.count(receipt.charge.days, 'day')}"
    yield words.destination(receipt.set_aside_for)


def account(branch, args):
    owed, building = shelfmark.balance(branch, args.card, args.on)
    yield f"Owed {words.money(owed)}, accruing {words.money(building)}"
    for loan in sorted(branch.loans_of(args.card), key=lambda loan: loan.due):
        flag = " (overdue)" if loan.due < args.on else ""
        yield f"  {branch.copy(loan.barcode).title}, due {words.day(loan.due)}{flag}"


def payment(branch, args):
    left = shelfmark.pay(branch, args.card, args.amount)
    yield f"Paid {words.money(args.amount)}, {words.money(left)} left"


def reserve(branch, args):
    place = shelfmark.place_hold(branch, args.title, args.card, args.on)
    yield f"{words.ordinal(place)} in the queue"


def unreserve(branch, args):
    successor = shelfmark.cancel_hold(branch, args.title, args.card, args.on)
    yield "Reservation cancelled"
    if successor:
        yield words.destination(successor)


def queue(branch, args):
    waiting = shelfmark.queue_for(branch, args.title)
    for place, hold in enumerate(waiting, 1):
        yield f"{place}. {hold.card}"
    if not waiting:
        yield "Nobody is waiting"


def sweep(branch, args):
    lapsed = shelfmark.lapse_holds(branch, args.on)
    for hold, successor in lapsed:
        yield f"{hold.barcode} not collected by {hold.card}. {words.destination(successor)}"
    if not lapsed:
        yield "Nothing to clear"


def shelf(branch, args):
    for copy in shelfmark.shelf_order(branch.copies.values()):
        yield f"{copy.barcode:<6}{copy.call_number:<26}{words.shorten(copy.title, 40)}"


def check_shelf(branch, args):
    strays = shelfmark.misplaced([branch.copy(barcode) for barcode in args.barcodes])
    for copy in strays:
        yield f"Pull {copy.barcode}"
    if not strays:
        yield "Shelf is in order"


def catalogue(branch, args):
    records = shelfmark.read_records(args.file.read_text(encoding="utf-8"))
    for record in records:
        entry = shelfmark.describe(record)
        barcode = f"N{len(branch.copies) + 1:03}"
        branch.copies[barcode] = shelfmark.Copy(
            barcode, entry.isbn or barcode, entry.title, call_number=entry.call_number
        )
        yield from words.card(entry)
    yield f"{words.count(len(records), 'record')} added"
