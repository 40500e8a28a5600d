"""Comparing lifters of different sizes."""

from bisect import bisect_right

_DOTS = {
    "m": (-307.75076, 24.0900756, -0.1918759221, 0.0007391293, -0.000001093),
    "f": (-57.96288, 13.6175032, -0.1126655495, 0.0005158568, -0.0000010706),
}
_HEAVIEST = {"m": 210, "f": 150}

_LEVELS = ("beginner", "novice", "intermediate", "advanced", "elite")
_THRESHOLDS = (200, 275, 350, 450)


def dots(total, bodyweight, category):
    weight = min(max(bodyweight, 40), _HEAVIEST[category])
    return total * 500 / sum(factor * weight**power for power, factor in enumerate(_DOTS[category]))


def strength_level(score):
    return _LEVELS[bisect_right(_THRESHOLDS, score)]
