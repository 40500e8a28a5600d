"""Commands for controllers."""

import json
from collections import defaultdict

from stopwise import Duty, DutyRules, FeedError, LiveRun, hhmm

from .registry import arg, command
from .text import columns, minutes, plural


def _describe(prediction):
    if not prediction.calling:
        return ["--:--", "not stopping"]
    gap = prediction.predicted - prediction.timetabled
    if gap > 0:
        remark = f"{gap} late"
    elif gap < 0:
        remark = f"{-gap} early"
    else:
        remark = "on time"
    return [hhmm(prediction.predicted), remark]


@command(
    "late",
    arg("trip"),
    arg("reports", nargs="*"),
    arg("--skip", action="append", default=[]),
)
def late(feed, args):
    """Revised times for a trip."""
    live = LiveRun(feed.run(args.trip))
    for report in args.reports:
        stop, _, amount = report.partition("=")
        if not amount.lstrip("-").isdigit():
            raise FeedError(f"expected STOP=MINUTES, got {report}")
        live.observe(stop.upper(), int(amount))
    for stop in args.skip:
        live.drop(stop.upper())
    return columns([item.stop, hhmm(item.timetabled), *_describe(item)] for item in live.predictions())


def _run_out(runs, rules):
    stands = defaultdict(list)
    sheets = []
    for run in runs:
        group = None if rules.interline else run.line
        stand = stands[run.first.stop, group]
        stand.sort(key=lambda sheet: sheet[-1].last.arrival)
        for sheet in stand:
            rested = run.first.departure - sheet[-1].last.arrival >= rules.turnaround
            length = run.last.arrival - sheet[0].first.departure
            if rested and (rules.longest is None or length <= rules.longest):
                stand.remove(sheet)
                break
        else:
            sheet = []
            sheets.append(sheet)
        sheet.append(run)
        stands[run.last.stop, group].append(sheet)
    return [Duty(f"V{number}", tuple(sheet)) for number, sheet in enumerate(sheets, 1)]


@command(
    "vehicles",
    arg("--line", action="append"),
    arg("--turnaround", type=int, default=5),
    arg("--interline", action="store_true"),
    arg("--span", type=int),
    arg("--json", action="store_true"),
)
def vehicles(feed, args):
    """The day's vehicle duties."""
    runs = [run for run in feed.runs if args.line is None or run.line in args.line]
    duties = _run_out(runs, DutyRules(args.turnaround, args.interline, args.span))
    if args.json:
        yield json.dumps([duty.as_dict() for duty in duties], indent=2)
        return
    yield from columns([duty.vehicle, duty.hours, " ".join(run.id for run in duty.runs)] for duty in duties)
    total = sum(run.last.arrival - run.first.departure for run in runs)
    yield f"{plural(len(duties), 'vehicle')}, {minutes(total)} in service"
