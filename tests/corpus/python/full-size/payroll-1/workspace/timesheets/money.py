import re
from dataclasses import dataclass
from fractions import Fraction

from timesheets.errors import BadAmount

_AMOUNT = re.compile(r"\$?(\d+)(?:\.(\d{1,2}))?")


@dataclass(frozen=True, order=True)
class Money:
    cents: int = 0

    @classmethod
    def parse(cls, text):
        match = _AMOUNT.fullmatch(str(text).replace(",", ""))
        if not match:
            raise BadAmount(f"{text!r} is not an amount of money")
        return cls(int(match[1]) * 100 + int((match[2] or "").ljust(2, "0")))

    def __add__(self, other):
        return Money(self.cents + other.cents)

    def __mul__(self, factor):
        """Half a cent rounds up."""
        return Money(int(self.cents * Fraction(factor) + Fraction(1, 2)))

    def __bool__(self):
        return self.cents != 0

    def __str__(self):
        return "${:,}.{:02d}".format(*divmod(self.cents, 100))
