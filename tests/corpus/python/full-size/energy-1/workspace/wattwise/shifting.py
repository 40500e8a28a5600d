"""When to run an appliance, given a price for each half hour."""

from dataclasses import dataclass
from datetime import datetime

from .clock import HALF_HOUR, Window


@dataclass(frozen=True)
class Run:
    start: datetime
    end: datetime
    pence: float


@dataclass(frozen=True)
class Advice:
    best: Run
    earliest: Run

    @property
    def saving(self) -> float:
        return self.earliest.pence - self.best.pence


def possible_runs(prices: dict, profile, deadline: datetime | None, quiet: Window | None):
    for start in sorted(prices):
        steps = [start + n * HALF_HOUR for n in range(len(profile))]
        end = steps[-1] + HALF_HOUR
        if deadline and end > deadline:
            return
        if any(step not in prices for step in steps):
            continue
        if quiet and any(step in quiet for step in steps):
            continue
        yield Run(start, end, sum(prices[step] * kwh for step, kwh in zip(steps, profile)))


def advise(prices: dict, profile, deadline=None, quiet=None) -> Advice | None:
    """`profile` is the kWh the appliance uses in each half hour of its cycle."""
    runs = list(possible_runs(prices, profile, deadline, quiet))
    if not runs:
        return None
    return Advice(min(runs, key=lambda run: (round(run.pence, 6), run.start)), runs[0])
