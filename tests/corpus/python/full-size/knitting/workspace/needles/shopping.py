"""Rough yarn quantities for stocking stitch."""

import math
from collections import namedtuple

Weight = namedtuple("Weight", "metres_per_square_metre metres_per_100g needle_mm")

WEIGHTS = {
    "lace": Weight(1900, 800, 2.5),
    "sock": Weight(1450, 400, 2.75),
    "dk": Weight(1050, 230, 4.0),
    "aran": Weight(850, 170, 5.0),
    "chunky": Weight(620, 105, 6.5),
}
US_NEEDLES = {2.25: "1", 2.75: "2", 3.25: "3", 3.5: "4", 3.75: "5", 4.0: "6", 4.5: "7", 5.0: "8", 6.5: "10.5"}
SPARE = 1.1


def us_size(millimetres):
    return US_NEEDLES[min(US_NEEDLES, key=lambda size: abs(size - millimetres))]


def advice(width, height, name, ball_grams):
    weight = WEIGHTS[name]
    metres = width * height / 10_000 * weight.metres_per_square_metre * SPARE
    balls = math.ceil(metres / (weight.metres_per_100g * max(ball_grams, 1) / 100))
    yield f"About {round(metres, -1):.0f} m of {name}: {balls} x {ball_grams} g."
    yield f"Start swatching on {weight.needle_mm:g} mm needles (US {us_size(weight.needle_mm)})."
    if balls > 1:
        yield "Buy them all from one dye lot."
