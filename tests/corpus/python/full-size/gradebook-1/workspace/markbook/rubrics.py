"""Marking by rubric, and comparing two markers."""

from dataclasses import dataclass

from .errors import MarkbookError


@dataclass(frozen=True)
class Criterion:
    name: str
    points: float
    levels: tuple  # descriptions, weakest first

    def worth(self, level):
        if not 0 <= level < len(self.levels):
            raise MarkbookError(f"{self.name} has levels 0 to {len(self.levels) - 1}")
        return self.points * level / (len(self.levels) - 1)


class Rubric:
    def __init__(self, *criteria):
        self.criteria = criteria

    @property
    def points(self):
        return sum(criterion.points for criterion in self.criteria)

    def _paired(self, levels):
        if len(levels) != len(self.criteria):
            raise MarkbookError(f"give one level for each of the {len(self.criteria)} criteria")
        return zip(self.criteria, levels)

    def score(self, levels):
        return sum(criterion.worth(level) for criterion, level in self._paired(levels))

    def best_next_step(self, levels):
        """The criterion with the most points still to gain, and its next level."""
        criterion, level = max(self._paired(levels), key=lambda pair: pair[0].points - pair[0].worth(pair[1]))
        if level == len(criterion.levels) - 1:
            return None
        return criterion.name, criterion.levels[level + 1]

    def disputes(self, first, second, allowed=1):
        return [
            criterion.name
            for (criterion, a), (_, b) in zip(self._paired(first), self._paired(second))
            if abs(a - b) > allowed
        ]
