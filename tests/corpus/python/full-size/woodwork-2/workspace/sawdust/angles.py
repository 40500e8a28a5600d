"""Saw settings for many-sided work."""

from math import asin, atan, cos, degrees, pi, radians, sin, tan

from .base import ShopError


def _half_corner(sides):
    if sides < 3:
        raise ShopError("a frame has at least three sides")
    return pi / sides


def compound_mitre(sides, splay=0):
    """(mitre, bevel) in degrees for staves that lean `splay` degrees from upright."""
    corner = _half_corner(sides)
    lean = radians(splay)
    return degrees(atan(sin(lean) * tan(corner))), degrees(asin(cos(lean) * sin(corner)))


def segment_length(sides, diameter):
    """Outside edge of one segment in a ring that will be turned to `diameter`."""
    return diameter * tan(_half_corner(sides))
