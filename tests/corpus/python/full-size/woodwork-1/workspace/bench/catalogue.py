"""This shop's prices and stock designs."""

from joinery import JoineryError

# Cents per board foot of 4/4.
PRICES = {
    "ash": 550,
    "cherry": 700,
    "maple": 650,
    "oak": 600,
    "pine": 300,
    "poplar": 400,
    "walnut": 1200,
}

# name, count, thickness, width, length
DESIGNS = {
    "bookcase": {
        "wood": "oak",
        "parts": [
            ("side", 2, "3/4", "11", "48"),
            ("shelf", 4, "3/4", "11", "30 1/2"),
            ("top", 1, "1", "12", "33"),
            ("plinth", 1, "3/4", "3", "32"),
        ],
    },
    "stool": {
        "wood": "ash",
        "parts": [
            ("leg", 4, "1 1/2", "1 1/2", "24"),
            ("rail", 4, "3/4", "2", "11 1/4"),
            ("stretcher", 4, "3/4", "1", "13"),
            ("seat", 2, "1 1/4", "7", "14"),
        ],
    },
    "tool-chest": {
        "wood": "pine",
        "parts": [
            ("front and back", 2, "7/8", "14", "36"),
            ("end", 2, "7/8", "14", "18"),
            ("floor", 6, "3/4", "6", "18"),
            ("lid", 2, "7/8", "9 1/2", "37"),
            ("till runner", 4, "1/2", "1", "16 1/4"),
        ],
    },
}


def design(name):
    if name not in DESIGNS:
        raise JoineryError(f"no design called {name}; there are {', '.join(DESIGNS)}")
    return DESIGNS[name]
