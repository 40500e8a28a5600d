"""the best time to start an appliance"""

from collections import deque
from datetime import datetime

from kilowatt.loads import CATALOGUE, Appliance, ShiftRequest, ShiftResult
from kilowatt.series import STEP, minute_of

from homewatt.units import clock_range, pounds


def options(parser):
    parser.add_argument("load", help=f"{', '.join(CATALOGUE)}, or kWh per half hour")
    parser.add_argument("--by", type=datetime.fromisoformat)
    parser.add_argument("--quiet", type=clock_range)


def appliance(text):
    return CATALOGUE.get(text) or Appliance("custom", tuple(map(float, text.split(","))))


def usable(request, at):
    if request.finish_by and at + STEP > request.finish_by:
        return False
    if request.quiet:
        start, end = request.quiet
        now = minute_of(at)
        return not (start <= now < end if start < end else now >= start or now < end)
    return True


def answer(request, prices):
    cycle = request.appliance.cycle
    recent = deque(maxlen=len(cycle))
    first = best = None
    for at in prices:
        if not usable(request, at):
            continue
        if recent and at - recent[-1] != STEP:
            recent.clear()
        recent.append(at)
        if len(recent) < len(cycle):
            continue
        pence = sum(amount * prices[step] for amount, step in zip(cycle, recent))
        if first is None:
            first = pence
        if best is None or pence < best.pence - 1e-9:
            best = ShiftResult(recent[0], at + STEP, pence, first - pence)
    return best


def show(home, args):
    result = answer(ShiftRequest(appliance(args.load), args.by, args.quiet), home.prices)
    if result is None:
        yield "No start time fits."
        return
    yield f"Start {result.start:%H:%M}, done {result.finish:%H:%M}, {pounds(result.pence)}"
    yield f"Saves {pounds(result.saving)} against the first possible start"
