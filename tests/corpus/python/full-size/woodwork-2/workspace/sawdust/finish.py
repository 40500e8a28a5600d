"""How much to pour."""

from math import ceil

from .base import ShopError

# Square feet per quart, and the usual number of coats.
FINISHES = {
    "oil": (150, 3),
    "shellac": (110, 4),
    "varnish": (125, 3),
    "wax": (400, 2),
}


def finish_needed(kind, square_feet, wood, coats=None):
    """Fluid ounces, rounded up. Open pores drink an extra half coat."""
    if kind not in FINISHES:
        raise ShopError(f"no figures for {kind}")
    coverage, usual = FINISHES[kind]
    layers = (coats or usual) + (0.5 if wood.open_pored else 0)
    return ceil(square_feet * layers / coverage * 32)
