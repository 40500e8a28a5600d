"""What the bookkeeper runs."""

from timesheets import Money

from paydesk.output import Report, clock, label
from paydesk.registry import command
from paydesk.summary import PeriodSummary


@command("employee")
def hours(venue, employee):
    """regular and overtime hours by day"""
    worker = venue.worker(employee)
    summary = PeriodSummary(venue.sheet(worker), venue.first_weekday)
    report = Report().row("Day", "Reg", "OT", "DT")
    for line in summary.lines:
        report.row(label(line.date), *map(clock, line.figures))
    report.row("Total", *map(clock, summary.totals))
    return report.line(f"Wages {summary.cost(worker.rate)}")


@command("employee")
def premiums(venue, employee):
    """extras for unsocial hours"""
    worker = venue.worker(employee)
    earned = venue.differentials.price(venue.sheet(worker), worker.rate)
    report = Report()
    for name, minutes, amount in earned:
        report.row(name, clock(minutes), amount)
    return report if earned else report.line("No premiums")


@command()
def register(venue):
    """gross pay for everyone"""
    report = Report().row("Name", "Hours", "Wages", "Extras", "Gross")
    bill = Money()
    for worker in sorted(venue.workers.values(), key=lambda w: w.name):
        sheet = venue.sheet(worker)
        wages = venue.ruleset.gross(sheet, worker.rate)
        extras = sum((amount for _, _, amount in venue.differentials.price(sheet, worker.rate)), Money())
        report.row(worker.name, clock(sheet.payable), wages, extras, wages + extras)
        bill += wages + extras
    return report.line(f"Wage bill {bill}")
