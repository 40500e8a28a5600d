"""Assessment rules for course software."""

from .analysis import ItemStats, analyse, reliability
from .course import Assignment, Course, MarkbookError, Submission
from .deadlines import LatePolicy
from .questions import Paper, Quiz, make_question
from .scales import CURVES, LetterScale, curve
from .weights import Category, Standing

__all__ = [
    "CURVES",
    "Assignment",
    "Category",
    "Course",
    "ItemStats",
    "LatePolicy",
    "LetterScale",
    "MarkbookError",
    "Paper",
    "Quiz",
    "Standing",
    "Submission",
    "analyse",
    "curve",
    "make_question",
    "reliability",
]
