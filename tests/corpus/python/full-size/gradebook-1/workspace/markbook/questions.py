"""Question types and the marking of whole papers."""

import re
from dataclasses import dataclass
from fractions import Fraction

from .errors import MarkbookError


@dataclass(frozen=True)
class Question:
    id: str
    points: float
    answer: object
    tolerance: float = 0

    def credit(self, given):
        """The share of the points, from 0 to 1, that an answer deserves."""
        raise NotImplementedError

    def mark(self, given):
        if given in (None, "", []):
            return 0
        return round(self.points * self.credit(given), 2)


class Choice(Question):
    def credit(self, given):
        return float(str(given).strip().upper() == self.answer.upper())


class MultipleAnswer(Question):
    """Each wrong tick cancels a right one."""

    def credit(self, given):
        wanted = {option.upper() for option in self.answer}
        ticked = {option.upper() for option in given}
        return max(0, len(ticked & wanted) - len(ticked - wanted)) / len(wanted)


class Numeric(Question):
    def credit(self, given):
        try:
            value = Fraction(str(given).replace(" ", ""))
        except (ValueError, ZeroDivisionError):
            return 0
        return float(abs(value - Fraction(str(self.answer))) <= Fraction(str(self.tolerance)))


class ShortText(Question):
    def credit(self, given):
        accepted = [self.answer] if isinstance(self.answer, str) else self.answer
        return float(_words(given) in map(_words, accepted))


def _words(text):
    return re.findall(r"\w+", str(text).casefold())


KINDS = {"choice": Choice, "multi": MultipleAnswer, "number": Numeric, "text": ShortText}


def make_question(type, **fields):
    if type not in KINDS:
        raise MarkbookError(f"unknown question type {type}")
    return KINDS[type](**fields)


@dataclass(frozen=True)
class Paper:
    student: str
    marks: dict

    @property
    def total(self):
        return sum(self.marks.values())


class Quiz:
    def __init__(self, questions, responses):
        self.questions = list(questions)
        self.responses = dict(responses)

    @property
    def points(self):
        return sum(question.points for question in self.questions)

    def paper(self, student):
        if student not in self.responses:
            raise MarkbookError(f"{student} did not sit this quiz")
        answers = self.responses[student]
        return Paper(student, {q.id: q.mark(answers.get(q.id)) for q in self.questions})

    def papers(self):
        return [self.paper(student) for student in self.responses]
