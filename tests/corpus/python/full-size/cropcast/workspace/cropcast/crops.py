"""Typical figures for a few crops and soils."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Crop:
    name: str
    base: float  # no development below this temperature
    ceiling: float  # and no extra development above this one
    stages: tuple[tuple[str, int], ...]  # with the degree days at which each begins
    kc: float  # water use relative to grass
    root_depth: float  # metres
    easy_share: float  # of the soil's water that it can take without stress


@dataclass(frozen=True)
class Soil:
    name: str
    holds: float  # millimetres of available water in each metre


CROPS = {
    "maize": Crop(
        "maize", 10, 30, (("sown", 0), ("emerged", 60), ("six leaves", 260), ("silking", 750)), 1.2, 0.6, 0.5
    ),
    "wheat": Crop(
        "wheat", 0, 26, (("sown", 0), ("emerged", 150), ("tillering", 400), ("flowering", 1300)), 1.15, 0.9, 0.55
    ),
    "potato": Crop(
        "potato", 7, 30, (("planted", 0), ("emerged", 200), ("tubers set", 450), ("bulking", 700)), 1.1, 0.4, 0.35
    ),
    "peas": Crop(
        "peas", 4.4, 29, (("sown", 0), ("emerged", 100), ("flowering", 480), ("vining", 800)), 1.15, 0.5, 0.35
    ),
}

SOILS = {
    "sand": Soil("sand", 80),
    "loam": Soil("loam", 160),
    "clay": Soil("clay", 190),
}
