"""What the shift manager runs."""

from datetime import date

from timesheets import Compliance, MaxShiftLength, MinimumRest, Money, TimesheetError, Violation

from paydesk.output import Report, clock, label, period
from paydesk.registry import command

WORDING = {
    "short-rest": lambda n: f"only {clock(n)} rest",
    "long-shift": lambda n: f"shift of {clock(n)}",
    "no-day-off": lambda n: f"{n} days in a row",
}


@command("employee")
def timecard(venue, employee):
    """show one person's shifts"""
    sheet = venue.sheet(venue.worker(employee))
    report = Report()
    for entry in sheet:
        report.row(label(entry.date), period(entry), clock(entry.deducted), clock(entry.payable))
    for moment in sheet.unclosed:
        report.line(f"! {label(moment)} {moment:%H:%M} clocked in but never out")
    for moment in sheet.orphans:
        report.line(f"! {label(moment)} {moment:%H:%M} punch outside a shift")
    report.status = 0 if sheet.clean else 1
    return report.line(f"Paid {clock(sheet.payable)}")


class DayOff:
    def __init__(self, after):
        self.after = after

    def inspect(self, sheet):
        streaks = []
        for day in sorted({entry.date for entry in sheet}):
            if streaks and (day - streaks[-1][-1]).days == 1:
                streaks[-1].append(day)
            else:
                streaks.append([day])
        return [Violation(s[self.after], "no-day-off", len(s)) for s in streaks if len(s) > self.after]


@command()
def check(venue):
    """look for working-time breaches"""
    compliance = Compliance(
        MinimumRest(venue.setting("min_rest")),
        MaxShiftLength(),
        DayOff(venue.setting("max_days")),
    )
    report = Report()
    found = 0
    for worker in venue.workers.values():
        for violation in compliance.review(venue.sheet(worker)):
            report.line(f"{label(violation.date)} {worker.name}: {WORDING[violation.code](violation.measured)}")
            found += 1
    report.status = int(found > 0)
    return report.line("1 breach" if found == 1 else f"{found} breaches")


def _stakes(venue, only):
    points = venue.setting("points")
    for worker in venue.workers.values():
        minutes = sum(entry.payable for entry in venue.sheet(worker) if only is None or entry.date == only)
        stake = minutes * points.get(worker.role, 0)
        if stake:
            yield worker, minutes, stake


def _envelopes(jar, stakes):
    everything = sum(stakes)
    cents = [jar.cents * stake // everything for stake in stakes]
    owed = [jar.cents * stake % everything for stake in stakes]
    while sum(cents) < jar.cents:
        turn = owed.index(max(owed))
        cents[turn] += 1
        owed[turn] = -1
    return [Money(amount) for amount in cents]


@command("amount", "--day")
def tips(venue, amount, day):
    """divide the tip jar"""
    present = list(_stakes(venue, date.fromisoformat(day) if day else None))
    if not present:
        raise TimesheetError("nobody worked a tipped shift")
    report = Report()
    envelopes = _envelopes(Money.parse(amount), [stake for _, _, stake in present])
    for (worker, minutes, _), envelope in zip(present, envelopes):
        report.row(worker.name, clock(minutes), envelope)
    return report
