"""The returning-guest scheme."""

from dataclasses import dataclass

TIERS = ("member", "silver", "gold")


@dataclass(frozen=True)
class Account:
    member: str
    tier: str
    points: int


def account_for(house, member, on):
    # TODO: earning rates, tier thresholds and expiry
    raise NotImplementedError("loyalty accounts are not available yet")
