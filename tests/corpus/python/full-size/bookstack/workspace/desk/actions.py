"""Commands used with a reader at the counter."""

from functools import wraps

from .counter import BranchCounter
from .words import count, day, destination, money, ordinal


def at_counter(handler):
    @wraps(handler)
    def run(branch, args):
        return handler(BranchCounter(branch, args.on), args)

    return run


@at_counter
def out(counter, args):
    loan = counter.check_out(args.barcode, args.card)
    return [f"{counter.branch.copy(args.barcode).title}: due {day(loan.due)}"]


@at_counter
def extend(counter, args):
    loan = counter.renew(args.barcode)
    return [f"{ordinal(loan.renewals)} renewal: due {day(loan.due)}"]


@at_counter
def back(counter, args):
    _, fee, hold = counter.check_in(args.barcode)
    slip = [f"Returned {counter.branch.copy(args.barcode).title}"]
    if fee.replacement:
        slip.append(f"Replacement charge {money(fee.cents)}")
    elif fee.cents:
        slip.append(f"Fine {money(fee.cents)} for {count(fee.days, 'day')}")
    return slip + [destination(hold)]


@at_counter
def account(counter, args):
    branch = counter.branch
    loans = branch.loans_of(args.card)
    accruing = sum(counter.fee_for(loan).cents for loan in loans)
    items = [f"  {branch.copy(loan.barcode).title}, due {day(loan.due)}" for loan in loans]
    return [f"Owed {money(branch.patron(args.card).owed)}, accruing {money(accruing)}", *items]


@at_counter
def payment(counter, args):
    return [f"Paid {money(args.amount)}, {money(counter.settle(args.card, args.amount))} left"]


@at_counter
def reserve(counter, args):
    return [f"{ordinal(counter.holds.add(args.title, args.card))} in the queue"]


@at_counter
def unreserve(counter, args):
    heir = counter.release(args.title, args.card)
    return ["Reservation cancelled"] + ([destination(heir)] if heir else [])


@at_counter
def queue(counter, args):
    rows = [f"{n}. {hold.card}" for n, hold in enumerate(counter.holds.waiting(args.title), 1)]
    return rows or ["Nobody is waiting"]


@at_counter
def sweep(counter, args):
    rows = [f"{old.barcode} not collected by {old.card}. {destination(new)}" for old, new in counter.morning_round()]
    return rows or ["Nothing to clear"]
