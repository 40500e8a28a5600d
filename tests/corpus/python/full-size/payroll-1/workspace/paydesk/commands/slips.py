"""What the staff are handed."""

from datetime import date
from itertools import islice

from timesheets import Money
from timesheets.deductions import Deduction, withhold
from timesheets.periods import PayCycle

from paydesk.output import Report, clock, label
from paydesk.registry import command

# Made-up figures, for the demo only.
DEDUCTIONS = [
    Deduction("Income tax", percent="12", above=Money.parse("250")),
    Deduction("Insurance", percent="7.65"),
    Deduction("Staff meals", flat=Money.parse("10")),
]


@command("employee")
def slip(venue, employee):
    """a pay slip"""
    worker = venue.worker(employee)
    sheet = venue.sheet(worker)
    gross = venue.ruleset.gross(sheet, worker.rate)
    report = Report().line(f"{worker.name}, {worker.role}").line("=" * 32)
    report.row("Wages", clock(sheet.payable), gross)
    for name, minutes, amount in venue.differentials.price(sheet, worker.rate):
        report.row(name.title(), clock(minutes), amount)
        gross += amount
    taken, net = withhold(gross, DEDUCTIONS)
    for name, amount in taken:
        report.row(name, "", f"-{amount}")
    return report.row("To pay", "", net)


@command("--cycle", "--after")
def paydays(venue, cycle, after):
    """the next six paydays"""
    start = date.fromisoformat(after) if after else date.today()
    report = Report().row("From", "To", "Paid")
    for period in islice(PayCycle(cycle or "fortnightly").starting_from(start), 6):
        report.row(label(period.first), label(period.last), label(period.payday()))
    return report
