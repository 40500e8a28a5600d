"""The bars of an EAN-13 symbol."""

from .gs1 import normalise_gtin
from .stock import StockError

ODD = ("0001101", "0011001", "0010011", "0111101", "0100011", "0110001", "0101111", "0111011", "0110111", "0001011")
PARITY = ("OOOOOO", "OOEOEE", "OOEEOE", "OOEEEO", "OEOOEE", "OEEOOE", "OEEEOO", "OEOEOE", "OEOEEO", "OEEOEO")
INVERT = str.maketrans("01", "10")


def _right(digit):
    return ODD[digit].translate(INVERT)


def modules(code):
    """95 characters, with "1" for black."""
    gtin = normalise_gtin(code)
    if gtin[0] != "0":
        raise StockError("a case code does not fit in EAN-13")
    first, *digits = map(int, gtin[1:])
    left = [ODD[digit] if parity == "O" else _right(digit)[::-1] for digit, parity in zip(digits, PARITY[first])]
    return "101" + "".join(left) + "01010" + "".join(map(_right, digits[6:])) + "101"
