"""The lifts we know something about. Any other name is still accepted."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lift:
    name: str
    step: float = 2.5
    muscles: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


LIFTS = (
    Lift("squat", 2.5, ("quads", "glutes"), ("sq", "back squat")),
    Lift("front squat", 2.5, ("quads", "back"), ("fsq",)),
    Lift("deadlift", 5.0, ("hamstrings", "glutes", "back"), ("dl", "deads")),
    Lift("romanian deadlift", 5.0, ("hamstrings", "glutes"), ("rdl",)),
    Lift("bench", 2.5, ("chest", "triceps"), ("bp", "bench press")),
    Lift("press", 2.5, ("shoulders", "triceps"), ("ohp", "overhead press")),
    Lift("row", 2.5, ("back", "biceps"), ("barbell row",)),
    Lift("clean", 2.5, ("back", "glutes"), ("power clean",)),
)

_BY_NAME = {name: lift for lift in LIFTS for name in (lift.name, *lift.aliases)}


def describe(name):
    tidy = " ".join(name.lower().split())
    return _BY_NAME.get(tidy) or Lift(tidy)


def canonical(name):
    return describe(name).name
