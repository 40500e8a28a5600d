"""Sharing a pool by time worked, weighted by role."""

from dataclasses import dataclass

from .money import PayrollError


@dataclass(frozen=True)
class Share:
    employee: object
    minutes: int
    cents: int


def apportion(total, weights):
    """Whole parts that add up to `total`. Spare units go to the largest remainders, then the earliest."""
    whole = sum(weights)
    parts = [divmod(total * weight, whole) for weight in weights]
    spare = total - sum(units for units, _ in parts)
    lucky = sorted(range(len(parts)), key=lambda i: -parts[i][1])[:spare]
    return [units + (i in lucky) for i, (units, _) in enumerate(parts)]


def share_pool(pool, crew, points, day=None):
    """`crew` is (employee, shifts) pairs. Roles without points take nothing."""
    takers = []
    for employee, shifts in crew:
        minutes = sum(shift.paid for shift in shifts if day in (None, shift.day))
        if minutes and points.get(employee.role):
            takers.append((employee, minutes))
    if not takers:
        raise PayrollError("nobody to share the pool")
    amounts = apportion(pool, [minutes * points[employee.role] for employee, minutes in takers])
    return [Share(employee, minutes, cents) for (employee, minutes), cents in zip(takers, amounts)]
