from .attendance import Register
from .autograde import Script, grade_script, register_checker
from .curves import Curve, letter_for
from .exceptions import GradeError, UnknownName
from .gradebook import Entry, Gradebook, Summary
from .penalties import Penalty, PenaltyRule
from .records import ItemReport, QuizReport, Task

__version__ = "1.0.0"

__all__ = [
    "Curve",
    "Entry",
    "GradeError",
    "Gradebook",
    "ItemReport",
    "Penalty",
    "PenaltyRule",
    "QuizReport",
    "Register",
    "Script",
    "Summary",
    "Task",
    "UnknownName",
    "grade_script",
    "letter_for",
    "register_checker",
]
