"""Units as a scale factor and powers of (m, kg, s, A, K)."""

import re
from dataclasses import dataclass

from .errors import DimensionError, UnitError


@dataclass(frozen=True)
class Unit:
    factor: float
    powers: tuple

    def times(self, other, exponent=1):
        powers = tuple(a + b * exponent for a, b in zip(self.powers, other.powers))
        return Unit(self.factor * other.factor**exponent, powers)


def _unit(factor, m=0, kg=0, s=0, A=0, K=0):
    return Unit(factor, (m, kg, s, A, K))


PREFIXES = {"G": 1e9, "M": 1e6, "k": 1e3, "c": 1e-2, "m": 1e-3, "u": 1e-6, "n": 1e-9}

METRIC = {
    "m": _unit(1, m=1),
    "g": _unit(1e-3, kg=1),
    "s": _unit(1, s=1),
    "A": _unit(1, A=1),
    "K": _unit(1, K=1),
    "L": _unit(1e-3, m=3),
    "Hz": _unit(1, s=-1),
    "N": _unit(1, m=1, kg=1, s=-2),
    "Pa": _unit(1, m=-1, kg=1, s=-2),
    "bar": _unit(1e5, m=-1, kg=1, s=-2),
    "J": _unit(1, m=2, kg=1, s=-2),
    "W": _unit(1, m=2, kg=1, s=-3),
    "V": _unit(1, m=2, kg=1, s=-3, A=-1),
    "ohm": _unit(1, m=2, kg=1, s=-3, A=-2),
}

CUSTOMARY = {
    "in": _unit(0.0254, m=1),
    "ft": _unit(0.3048, m=1),
    "mi": _unit(1609.344, m=1),
    "lb": _unit(0.45359237, kg=1),
    "min": _unit(60, s=1),
    "h": _unit(3600, s=1),
    "atm": _unit(101325, m=-1, kg=1, s=-2),
}

TERM = re.compile(r"([A-Za-z]+)(?:\^(-?\d+))?")


def _lookup(symbol):
    known = CUSTOMARY.get(symbol) or METRIC.get(symbol)
    if known:
        return known
    prefix, rest = symbol[0], symbol[1:]
    if prefix in PREFIXES and rest in METRIC:
        return Unit(PREFIXES[prefix] * METRIC[rest].factor, METRIC[rest].powers)
    raise UnitError(f"unknown unit {symbol}")


def parse_unit(text):
    """Read something like ``kg*m/s^2``. A slash applies to the next term only."""
    result = _unit(1)
    pieces = re.split(r"([*/])", "*" + text.replace(" ", ""))
    for operator, term in zip(pieces[1::2], pieces[2::2]):
        match = TERM.fullmatch(term)
        if not match:
            raise UnitError(f"cannot read unit {text}")
        exponent = int(match[2] or 1)
        result = result.times(_lookup(match[1]), -exponent if operator == "/" else exponent)
    return result


def convert(value, source, target):
    have, want = parse_unit(source), parse_unit(target)
    if have.powers != want.powers:
        raise DimensionError(f"cannot convert {source} to {target}")
    return value * have.factor / want.factor
