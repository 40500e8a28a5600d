"""Editing the book."""

import json
from datetime import datetime

from timesheets import Money, TimesheetError

from paydesk.output import Report
from paydesk.registry import command
from paydesk.venue import HOUSE_RULES


@command("path")
def init(venue, path):
    """start an empty book"""
    with open(path, "x", encoding="utf-8") as handle:
        json.dump({"settings": HOUSE_RULES, "staff": [], "punches": []}, handle, indent=2)
    return Report().line(f"Wrote {path}")


@command("name", "role", "rate")
def hire(venue, name, role, rate):
    """add someone to the staff list"""
    stem = "".join(part[0] for part in name.lower().split())
    ident, suffix = stem, 1
    while ident in venue.workers:
        suffix += 1
        ident = f"{stem}{suffix}"
    venue.data["staff"].append({"id": ident, "name": name, "role": role, "rate": str(Money.parse(rate))})
    venue.save()
    return Report().line(f"{name} clocks in as {ident}")


@command("employee", "kind", "--at")
def punch(venue, employee, kind, at):
    """record a punch by hand"""
    if kind not in ("in", "out", "break", "back"):
        raise TimesheetError("a punch is in, out, break or back")
    worker = venue.worker(employee)
    moment = datetime.fromisoformat(at) if at else datetime.now()
    venue.data["punches"].append([worker.id, f"{moment:%Y-%m-%d %H:%M}", kind])
    venue.save()
    return Report().line(f"{worker.name}: {kind} at {moment:%H:%M}")


@command()
def staff(venue):
    """list the staff"""
    report = Report()
    for worker in venue.workers.values():
        report.row(worker.name, worker.id, worker.role, f"{worker.rate}/h")
    return report
