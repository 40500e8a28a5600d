"""Plain records shared between the library and its callers."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from datetime import datetime

from .exceptions import GradeError


@dataclass
class Task:
    name: str
    category: str
    points: float
    due: datetime | None = None

    def __post_init__(self):
        if self.points <= 0:
            raise GradeError(f"{self.name} must be worth something")
        if isinstance(self.due, str):
            self.due = datetime.fromisoformat(self.due)


@dataclass
class ItemReport:
    """How one question performed."""

    question: str
    facility: float
    discrimination: float
    flag: str = "ok"


@dataclass
class QuizReport:
    items: list[ItemReport] = field(default_factory=list)
    alpha: float | None = None

    def add(self, item: ItemReport) -> None:
        self.items.append(item)

    def to_dict(self) -> dict:
        return asdict(self)
