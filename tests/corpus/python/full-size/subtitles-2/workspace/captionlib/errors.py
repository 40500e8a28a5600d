import enum
from typing import NamedTuple


class CaptionError(Exception):
    pass


class ParseError(CaptionError):
    def __init__(self, line_number, reason):
        super().__init__(f"line {line_number}: {reason}")
        self.line_number = line_number


class Severity(enum.IntEnum):
    NOTE = 0
    WARNING = 1
    ERROR = 2


class Issue(NamedTuple):
    """Something wrong with one caption."""

    position: int
    code: str
    detail: str
    severity: Severity = Severity.WARNING

    def __str__(self):
        return f"#{self.position} {self.code}: {self.detail}"
