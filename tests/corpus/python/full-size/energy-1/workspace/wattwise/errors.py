class EnergyError(Exception):
    """Anything wrong with the data handed to wattwise."""


class MeterError(EnergyError):
    """The readings cannot have come from a working meter."""


class TariffError(EnergyError):
    """A tariff description is incomplete or contradictory."""
