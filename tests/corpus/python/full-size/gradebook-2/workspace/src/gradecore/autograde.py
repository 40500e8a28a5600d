"""Automatic marking. A checker returns the fraction of the points earned."""

from __future__ import annotations

import math
import string
from dataclasses import dataclass

from .exceptions import UnknownName

_CHECKERS = {}
_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)


def register_checker(kind):
    def remember(checker):
        _CHECKERS[kind] = checker
        return checker

    return remember


@register_checker("choice")
def check_choice(question, response):
    return 1 if response.strip().lower() == question["answer"].lower() else 0


@register_checker("multi")
def check_multi(question, response):
    key = question["answer"]
    net = 0
    for option in set(response):
        net += 1 if option in key else -1
    return max(net, 0) / len(key)


@register_checker("number")
def check_number(question, response):
    top, slash, bottom = str(response).partition("/")
    try:
        value = float(top) / float(bottom) if slash else float(top)
    except (ValueError, ZeroDivisionError):
        return 0
    allowed = question.get("tolerance", 0) + 1e-12
    return 1 if math.isclose(value, question["answer"], abs_tol=allowed) else 0


@register_checker("text")
def check_text(question, response):
    def tidy(phrase):
        return " ".join(phrase.lower().translate(_NO_PUNCTUATION).split())

    key = question["answer"]
    options = key if isinstance(key, list) else [key]
    return 1 if any(tidy(option) == tidy(response) for option in options) else 0


@dataclass
class Line:
    question: str
    earned: float
    possible: float


@dataclass
class Script:
    lines: list[Line]
    earned: float
    possible: float


def grade_script(questions, responses) -> Script:
    lines = []
    for question in questions:
        checker = _CHECKERS.get(question["type"])
        if checker is None:
            raise UnknownName("question type", question["type"], _CHECKERS)
        response = responses.get(question["id"])
        fraction = 0 if response is None else checker(question, response)
        lines.append(Line(question["id"], round(fraction * question["points"], 2), question["points"]))
    return Script(lines, sum(line.earned for line in lines), sum(line.possible for line in lines))
