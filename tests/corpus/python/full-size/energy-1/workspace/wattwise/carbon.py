"""A rough carbon figure for imported electricity."""

# Grams of CO2 for each kWh, in three-hour blocks from midnight.
TYPICAL_INTENSITY = (130, 125, 175, 165, 150, 205, 220, 170)


def footprint(slots, intensity=TYPICAL_INTENSITY, credit_exports: bool = False) -> float:
    """Kilograms of CO2. `intensity` may divide the day into any number of equal blocks."""
    grams = 0.0
    for slot in slots:
        minute = slot.start.hour * 60 + slot.start.minute
        factor = intensity[minute * len(intensity) // 1440]
        grams += factor * (slot.net if credit_exports else slot.imported)
    return grams / 1000
