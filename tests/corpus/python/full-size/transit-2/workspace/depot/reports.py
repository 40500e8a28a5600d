"""Commands for the planning office."""

from collections import Counter
from itertools import pairwise
from statistics import mean

from stopwise import Router, hhmm, to_minutes

from .registry import arg, command
from .settings import FARES
from .text import boxed, columns, minutes, money


@command("reach", arg("stop", type=str.upper), arg("time"), arg("--within", type=int, default=45))
def reach(feed, args):
    """Everywhere you can get to in a given time."""
    when = to_minutes(args.time)
    chains = Router(feed).scan(feed.stop(args.stop).id, when)
    taken = sorted((chain[-1].arrives - when, stop) for stop, chain in chains.items() if chain)
    rows = [
        [feed.stop(stop).name, minutes(spent), "#" * (spent // 3)]
        for spent, stop in taken
        if spent <= args.within
    ]
    return columns(rows, right={1}) or ["Nowhere."]


@command("gaps", arg("stop", type=str.upper))
def gaps(feed, args):
    """Average and worst wait between buses at a stop."""
    times = {}
    for run, position in feed.halts_at(args.stop):
        times.setdefault((run.line, run.last.stop), []).append(run.halts[position].departure)
    rows = [["Line", "Towards", "From", "Average", "Worst"]]
    for (line, towards), series in sorted(times.items()):
        waits = [later - earlier for earlier, later in pairwise(series)]
        if waits:
            rows.append([line, feed.stop(towards).name, hhmm(series[0]), f"{mean(waits):.0f}", max(waits)])
    return columns(rows, right={3, 4})


@command("prices")
def prices(feed, args):
    """The fare chart for the ticket office window."""
    riders = list(FARES.percent_paid)
    rows = [["Zones", *(rider.title() for rider in riders)]]
    for zones in sorted(FARES.prices):
        rows.append([zones, *(money(FARES.price(zones, rider)) for rider in riders)])
    return boxed("Single fares", columns(rows, right={1, 2, 3}))


@command("stops")
def stops(feed, args):
    """Every stop, busiest first."""
    visits = Counter(halt.stop for run in feed.runs for halt in run.halts)
    ordered = sorted(feed.stops.values(), key=lambda stop: (-visits[stop.id], stop.name))
    return columns([[stop.id, stop.name, f"zone {stop.zone}", visits[stop.id]] for stop in ordered], right={3})
