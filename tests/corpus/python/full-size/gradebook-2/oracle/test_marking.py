import pytest

CHOICE = {"id": "q1", "type": "choice", "points": 2, "answer": "B"}
MULTI = {"id": "q1", "type": "multi", "points": 3, "answer": ["A", "C", "D"]}
NUMBER = {"id": "q1", "type": "number", "points": 2, "answer": 0.75, "tolerance": 0.01}
TEXT = {"id": "q1", "type": "text", "points": 1, "answer": ["cell wall", "the wall"]}


def earned(classroom, question, given):
    quiz = {"questions": [question], "responses": {"s1": {"q1": given}}}
    return classroom({"quizzes": {"cells": quiz}}, "mark", "cells", "s1").row("q1")[0]


@pytest.mark.parametrize("given, expected", [("B", "2/2"), ("b", "2/2"), ("A", "0/2"), (None, "0/2")])
def test_marking_single_choice(classroom, given, expected):
    assert earned(classroom, CHOICE, given) == expected


@pytest.mark.parametrize(
    "given, expected",
    [(["D", "A", "C"], "3/3"), (["A", "C"], "2/3"), (["A", "C", "B"], "1/3"), (["B", "E"], "0/3")],
)
def test_marking_partial_credit(classroom, given, expected):
    assert earned(classroom, MULTI, given) == expected


@pytest.mark.parametrize("given, expected", [("0.758", "2/2"), ("3/4", "2/2"), ("0.77", "0/2"), ("lots", "0/2")])
def test_marking_numbers(classroom, given, expected):
    assert earned(classroom, NUMBER, given) == expected


def test_marking_text_forgives_case_and_punctuation(classroom):
    assert earned(classroom, TEXT, "  Cell   Wall. ") == "1/1"
    assert earned(classroom, TEXT, "membrane") == "0/1"


def test_marking_adds_up_the_paper(classroom):
    quiz = {"questions": [CHOICE, {**MULTI, "id": "q2"}], "responses": {"s1": {"q1": "B", "q2": ["A"]}}}
    assert classroom({"quizzes": {"cells": quiz}}, "mark", "cells", "s1").row("total")[0] == "3/5"
