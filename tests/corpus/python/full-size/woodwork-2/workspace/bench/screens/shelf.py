from math import floor, sqrt

from sawdust import ShopError, timber

from bench import settings

from .base import FLAG, Screen

NOTICEABLE = 1 / 600


class ShelfScreen(Screen):
    """will it hold the books?"""

    name = "shelf"
    options = {
        "wood": {},
        "span": {},
        "depth": {},
        "thickness": {},
        "--load": {"type": float, "default": settings.BOOKS_POUNDS},
        "--fixed": FLAG,
        "--centre": FLAG,
    }

    def give(self):
        """Inches of dip for each cubic inch of span."""
        depth, thickness = float(self.length("depth")), float(self.length("thickness"))
        if min(depth, thickness, self.args.load) <= 0:
            raise ShopError("depth, thickness and load must be positive")
        rigidity = timber(self.args.wood).mpsi * 1e6 * depth * thickness**3 / 12
        if self.args.centre:
            divisor = 192 if self.args.fixed else 48
        else:
            divisor = 384 if self.args.fixed else 76.8
        return self.args.load / (divisor * rigidity)

    def lines(self):
        span = float(self.length("span"))
        give = self.give()
        dip, limit = give * span**3, span * NOTICEABLE
        yield f"Sag {dip:.3f} in (limit {limit:.3f})"
        yield "Too springy" if dip > limit else "OK"
        yield f"Longest span {floor(sqrt(NOTICEABLE / give))} in"
