"""Commands for whoever keeps the timetable."""

from stopwise import hhmm
from stopwise.checks import inspect

from .registry import arg, command
from .text import columns, plural


@command("inspect")
def inspect_feed(feed, args):
    """Look for mistakes in the feed."""
    findings = inspect(feed)
    yield from columns(findings)
    yield plural(len(findings), "finding")


@command("leaflet", arg("line"), arg("--per-block", type=int, default=8))
def leaflet(feed, args):
    """The printed timetable of a line."""
    directions = {}
    for run in feed.runs:
        if run.line == args.line:
            directions.setdefault(tuple(halt.stop for halt in run.halts), []).append(run)
    if not directions:
        yield f"There is no line {args.line}."
    for stops, runs in directions.items():
        yield f"{args.line}: {feed.stop(stops[0]).name} to {feed.stop(stops[-1]).name}"
        for start in range(0, len(runs), args.per_block):
            block = runs[start : start + args.per_block]
            yield from columns(
                [feed.stop(stop).name, *(hhmm(run.halts[place].departure) for run in block)]
                for place, stop in enumerate(stops)
            )
            yield ""


@command("peak")
def peak(feed, args):
    """Buses on the road through the day."""
    first = feed.runs[0].first.departure // 15 * 15
    last = max(run.last.arrival for run in feed.runs)
    for moment in range(first, last, 15):
        moving = sum(run.first.departure <= moment < run.last.arrival for run in feed.runs)
        if moving:
            yield f"{hhmm(moment)} {'=' * moving} {moving}"
