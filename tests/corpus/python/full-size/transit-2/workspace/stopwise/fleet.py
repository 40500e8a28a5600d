"""Vehicle duties."""

from dataclasses import dataclass

from .feed import Run, hhmm


@dataclass(frozen=True)
class DutyRules:
    turnaround: int = 5
    interline: bool = False
    longest: int | None = None

    def __post_init__(self):
        if self.turnaround < 0:
            raise ValueError("turnaround cannot be negative")


@dataclass(frozen=True)
class Duty:
    vehicle: str
    runs: tuple[Run, ...]

    @property
    def hours(self) -> str:
        return f"{hhmm(self.runs[0].first.departure)}-{hhmm(self.runs[-1].last.arrival)}"

    def as_dict(self) -> dict:
        return {"vehicle": self.vehicle, "hours": self.hours, "runs": [run.id for run in self.runs]}
