"""Commands for the public."""

from stopwise import Board, Card, FeedError, hhmm, to_minutes

from .enquiries import DeskRouter
from .registry import arg, command
from .settings import DAY_RIDER, FARES, NOTICES
from .text import columns, minutes, money, plural


@command(
    "board",
    arg("stop", type=str.upper),
    arg("time"),
    arg("--limit", type=int, default=5),
    arg("--line"),
)
def board(feed, args):
    """Next buses from a stop."""
    now = to_minutes(args.time)
    rows = Board(feed, args.stop).upcoming(now, args.limit, args.line)
    yield feed.stop(args.stop).name
    if not rows:
        yield "Nothing in the next two hours."
    yield from columns(
        [
            hhmm(row.minute),
            row.line,
            feed.stop(row.towards).name,
            minutes(row.minute - now) if row.minute > now else "due",
            "last bus" if row.final else "",
        ]
        for row in rows
    )
    if args.stop in NOTICES:
        yield "! " + NOTICES[args.stop]


@command(
    "journey",
    arg("origin", type=str.upper),
    arg("target", type=str.upper),
    arg("time"),
    arg("--changes", type=int, default=3),
)
def journey(feed, args):
    """How to get from one stop to another."""
    plan = DeskRouter(feed, args.changes).plan(args.origin, args.target, to_minutes(args.time))
    if plan is None:
        yield "No journey found."
        return
    yield from columns(
        [
            f"{hhmm(step.leaves)}-{hhmm(step.arrives)}",
            "walk" if step.line is None else f"bus {step.line}",
            f"{feed.stop(step.start).name} to {feed.stop(step.finish).name}",
        ]
        for step in plan.steps
    )
    yield f"{minutes(plan.minutes)}, {plural(plan.changes, 'change')}"


def _read_ride(text):
    try:
        time, start, finish = text.upper().split("/")
    except ValueError:
        raise FeedError(f"expected TIME/FROM/TO, got {text}") from None
    return to_minutes(time), start, finish


def _statement(card, rides):
    left = FARES.for_rider(DAY_RIDER, card.rider)
    for ride in sorted(rides):
        tap = card.travel(*ride)
        if tap.pence > left:
            tap = tap._replace(pence=left, kind="capped")
        left -= tap.pence
        yield tap


@command("fare", arg("rides", nargs="+"), arg("--rider", default="adult"))
def fare(feed, args):
    """What a day's rides cost."""
    taps = list(_statement(Card(feed, FARES, args.rider), map(_read_ride, args.rides)))
    rows = [[hhmm(tap.minute), f"{tap.start}-{tap.finish}", money(tap.pence), tap.kind] for tap in taps]
    yield from columns(rows, right={2})
    yield "Total " + money(sum(tap.pence for tap in taps))
