"""Half hours and daily windows."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta

from .errors import EnergyError

HALF_HOUR = timedelta(minutes=30)


def slot_start(moment: datetime) -> datetime:
    return moment.replace(minute=moment.minute // 30 * 30, second=0, microsecond=0)


@dataclass(frozen=True)
class Window:
    """The same stretch of every day. It may run past midnight; its end is not part of it."""

    opens: time
    closes: time

    @classmethod
    def parse(cls, text: str) -> "Window":
        try:
            opens, closes = (time.fromisoformat(part) for part in text.split("-"))
        except ValueError:
            raise EnergyError(f"expected HH:MM-HH:MM, got {text!r}") from None
        return cls(opens, closes)

    def __contains__(self, moment: datetime) -> bool:
        now = moment.time()
        if self.opens < self.closes:
            return self.opens <= now < self.closes
        return now >= self.opens or now < self.closes

    def __str__(self) -> str:
        return f"{self.opens:%H:%M}-{self.closes:%H:%M}"
