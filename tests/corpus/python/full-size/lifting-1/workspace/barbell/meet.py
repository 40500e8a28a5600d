"""Choosing attempts for a competition."""

from dataclasses import dataclass

from .model import LogError

STYLES = {
    "safe": (0.88, 0.93, 0.97),
    "normal": (0.91, 0.96, 1.00),
    "bold": (0.92, 0.98, 1.03),
}
SMALLEST_JUMP = 2.5

WEIGHT_CLASSES = {
    "f": (47, 52, 57, 63, 69, 76, 84),
    "m": (59, 66, 74, 83, 93, 105, 120),
}


@dataclass(frozen=True)
class Card:
    lift: str
    attempts: tuple[float, ...]

    @property
    def best(self):
        return self.attempts[-1]


def attempt_card(lift, expected_max, style="normal"):
    """Three attempts, each a legal step above the one before."""
    if style not in STYLES:
        raise LogError(f"style must be one of {', '.join(STYLES)}")
    attempts = []
    for share in STYLES[style]:
        weight = round(expected_max * share / SMALLEST_JUMP) * SMALLEST_JUMP
        if attempts:
            weight = max(weight, attempts[-1] + SMALLEST_JUMP)
        attempts.append(weight)
    return Card(lift, tuple(attempts))


def weight_class(bodyweight, category):
    limits = WEIGHT_CLASSES[category]
    return next((str(limit) for limit in limits if bodyweight <= limit), f"{limits[-1]}+")
