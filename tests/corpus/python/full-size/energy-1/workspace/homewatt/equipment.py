"""The kit in the house."""

from wattwise import Battery, EnergyError, Window

APPLIANCES = {
    "dishwasher": [0.55, 0.08, 0.45, 0.05],
    "washer": [0.6, 0.12, 0.1],
    "dryer": [1.1, 1.0, 0.7],
    "immersion": [1.5, 1.5],
    "car": [3.6] * 8,
}


def load_profile(text):
    if text in APPLIANCES:
        return APPLIANCES[text]
    try:
        return [float(part) for part in text.split(",")]
    except ValueError:
        raise EnergyError(f"{text!r} is not a list of kWh or one of: {', '.join(APPLIANCES)}") from None


class HomeBattery(Battery):
    """A battery with the settings found on a typical inverter."""

    backup = 0.0
    cheap_hours = None

    @classmethod
    def from_options(cls, args):
        unit = cls(args.size, args.power, args.efficiency / 100)
        unit.backup = args.size * args.reserve / 100
        if args.charge:
            unit.cheap_hours = Window.parse(args.charge)
        return unit

    def step(self, slot):
        if self.cheap_hours and slot.start in self.cheap_hours:
            return slot.net + self.charge(self.capacity / self.efficiency)
        spare = max(0.0, self.level - self.backup)
        if slot.net > spare:
            return slot.net - self.discharge(spare)
        return super().step(slot)
