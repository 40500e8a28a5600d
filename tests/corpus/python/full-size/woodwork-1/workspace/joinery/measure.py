"""Lengths the way they are read off a tape."""

import re
from fractions import Fraction

from .errors import JoineryError

_TAPE = re.compile(
    r"""
    (?:(?P<feet>\d+)\s*(?:'|ft)\s*)?
    (?:
        (?:(?P<whole>\d+)[\s-]+)?(?P<top>\d+)/(?P<bottom>\d+)
      | (?P<decimal>\d+(?:\.\d+)?|\.\d+)
    )?
    \s*(?:"|in)?
    """,
    re.VERBOSE,
)


def parse_length(text):
    """Read `3' 4 1/2"`, `4-1/2`, `7/8` or `4.5` as inches."""
    match = _TAPE.fullmatch(text.strip())
    if not match or not any(match.groupdict().values()):
        raise JoineryError(f"cannot read length {text}")
    inches = Fraction(int(match["feet"] or 0) * 12)
    if match["decimal"]:
        inches += Fraction(match["decimal"])
    elif match["top"]:
        if int(match["bottom"]) == 0:
            raise JoineryError(f"cannot read length {text}")
        inches += int(match["whole"] or 0) + Fraction(int(match["top"]), int(match["bottom"]))
    return inches


def snap(inches, marks=32):
    """The nearest mark on a rule with `marks` to the inch."""
    return Fraction(int(Fraction(inches) * marks + Fraction(1, 2)), marks)


def format_length(inches, marks=32, feet=False):
    value = snap(inches, marks)
    prefix = ""
    if feet and value >= 12:
        whole_feet, value = divmod(value, 12)
        if not value:
            return f"{whole_feet}'"
        prefix = f"{whole_feet}' "
    whole, part = divmod(value, 1)
    words = [str(whole)] if whole or not part else []
    if part:
        words.append(str(part))
    return prefix + " ".join(words) + '"'
