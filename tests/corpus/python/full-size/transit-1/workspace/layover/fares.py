"""Pay-as-you-go zonal fares. Amounts are in pence."""

from dataclasses import dataclass, field

from .errors import TimetableError


@dataclass(frozen=True)
class Tariff:
    by_zones: tuple
    transfer_window: int = 60
    daily_cap: int | None = None
    discounts: dict = field(default_factory=dict)

    def single(self, zones):
        span = max(zones) - min(zones) + 1
        return self.by_zones[min(span, len(self.by_zones)) - 1]

    def reduced(self, amount, rider):
        if rider not in self.discounts:
            raise TimetableError(f"no fare for rider type {rider}")
        exact = amount * (100 - self.discounts[rider]) // 100
        return exact - exact % 5


@dataclass(frozen=True)
class Ride:
    time: int
    origin: str
    destination: str


@dataclass(frozen=True)
class Charge:
    ride: Ride
    amount: int
    reason: str


def price_day(network, tariff, rides, rider="adult"):
    """One charge for each ride, in time order.

    A ride inside the transfer window extends the open ticket and pays only for new zones.
    """
    cap = None if tariff.daily_cap is None else tariff.reduced(tariff.daily_cap, rider)
    charges = []
    opened, zones, paid, spent = None, set(), 0, 0
    for ride in sorted(rides, key=lambda ride: ride.time):
        reason = "transfer"
        if opened is None or ride.time - opened > tariff.transfer_window:
            opened, zones, paid, reason = ride.time, set(), 0, "single"
        zones |= {network.stop(ride.origin).zone, network.stop(ride.destination).zone}
        amount = tariff.reduced(tariff.single(zones), rider) - paid
        paid += amount
        if cap is not None and spent + amount > cap:
            amount, reason = cap - spent, "capped"
        spent += amount
        charges.append(Charge(ride, amount, reason))
    return charges
