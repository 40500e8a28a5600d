"""Linear progression: add weight whenever every rep was made."""

from dataclasses import dataclass

from .lifts import describe
from .model import LogError


@dataclass(frozen=True)
class Scheme:
    sets: int = 3
    reps: int = 5

    def completed(self, sets):
        """Only sets at the day's top weight count; the rest were warm-ups."""
        top = top_weight(sets)
        made = [one for one in sets if one.weight == top and one.reps >= self.reps]
        return len(made) >= self.sets


@dataclass(frozen=True)
class Prescription:
    lift: str
    scheme: Scheme
    weight: float
    reason: str


def top_weight(sets):
    return max(one.weight for one in sets)


def prescribe(book, lift, scheme=Scheme()):
    history = book.history(lift)
    if not history:
        raise LogError(f"no {lift} to go on")
    _, sets = history[-1]
    if scheme.completed(sets):
        return Prescription(lift, scheme, top_weight(sets) + describe(lift).step, "increase")
    return Prescription(lift, scheme, top_weight(sets), "repeat")
