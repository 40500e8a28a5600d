"""Reservations. They are made on a title and filled by whichever copy comes back first."""

from __future__ import annotations

from datetime import date, timedelta

from .records import Branch, Copy, Hold, Refused


def queue_for(branch: Branch, title_id: str) -> list[Hold]:
    """Readers still waiting: housebound readers first, then in order of asking."""
    waiting = [hold for hold in branch.holds if hold.title_id == title_id and not hold.ready]
    return sorted(waiting, key=lambda hold: (branch.patron(hold.card).group != "housebound", hold.placed))


def place_hold(branch: Branch, title_id: str, card: str, today: date) -> int:
    """Join the queue and return the place in it, counting from one."""
    branch.patron(card)
    if not any(copy.title_id == title_id for copy in branch.copies.values()):
        raise Refused(f"no title {title_id}")
    if any((hold.title_id, hold.card) == (title_id, card) for hold in branch.holds):
        raise Refused("already reserved by this reader")
    if any(branch.copy(loan.barcode).title_id == title_id for loan in branch.loans_of(card)):
        raise Refused("this reader has it out")
    hold = Hold(title_id, card, today)
    branch.holds.append(hold)
    return queue_for(branch, title_id).index(hold) + 1


def set_aside(branch: Branch, copy: Copy, today: date) -> Hold | None:
    queue = queue_for(branch, copy.title_id)
    if not queue:
        return None
    first = queue[0]
    first.barcode = copy.barcode
    first.collect_by = branch.policy.next_open(today + timedelta(days=branch.policy.collect_days))
    return first


def collect(branch: Branch, copy: Copy, card: str) -> None:
    if any(hold.barcode == copy.barcode and hold.card != card for hold in branch.holds):
        raise Refused("set aside for another reader")
    branch.holds = [hold for hold in branch.holds if (hold.title_id, hold.card) != (copy.title_id, card)]


def cancel_hold(branch: Branch, title_id: str, card: str, today: date) -> Hold | None:
    """Drop a reservation. If a copy was waiting, returns the reservation that gets it instead."""
    for hold in branch.holds:
        if (hold.title_id, hold.card) == (title_id, card):
            branch.holds.remove(hold)
            return set_aside(branch, branch.copy(hold.barcode), today) if hold.ready else None
    raise Refused("no such reservation")


def lapse_holds(branch: Branch, today: date) -> list[tuple[Hold, Hold | None]]:
    stale = [hold for hold in branch.holds if hold.ready and hold.collect_by < today]
    return [(hold, cancel_hold(branch, hold.title_id, hold.card, today)) for hold in stale]
