"""From individual scores to one course percentage."""

from dataclasses import dataclass
from typing import NamedTuple


class Score(NamedTuple):
    assignment: str
    category: str
    earned: float
    possible: float


@dataclass(frozen=True)
class Category:
    name: str
    weight: float
    drop: int = 0

    def counted(self, scores):
        """The scores that count. At least one always does."""
        own = [score for score in scores if score.category == self.name]
        own.sort(key=lambda score: score.earned / score.possible)
        return own[min(self.drop, max(0, len(own) - 1)) :]


@dataclass(frozen=True)
class Standing:
    by_category: dict
    overall: float | None
    dropped: frozenset


def standing(categories, scores):
    """A category with nothing in it hands its weight to the others."""
    by_category = {}
    dropped = {score.assignment for score in scores}
    weighted = weight = 0
    for category in categories:
        kept = category.counted(scores)
        dropped -= {score.assignment for score in kept}
        if not kept:
            by_category[category.name] = None
            continue
        percent = 100 * sum(s.earned for s in kept) / sum(s.possible for s in kept)
        by_category[category.name] = percent
        weighted += percent * category.weight
        weight += category.weight
    return Standing(by_category, weighted / weight if weight else None, frozenset(dropped))
