import pytest

SHEETS = ["AAAB", "AAAB", "AABB", "AABA", "ABBA", "ABBA"]


@pytest.fixture
def report(classroom):
    questions = [{"id": f"q{n}", "type": "choice", "points": 5 if n in (2, 3) else 1, "answer": "A"} for n in range(1, 5)]
    responses = {f"s{n}": {f"q{k}": pick for k, pick in enumerate(sheet, 1)} for n, sheet in enumerate(SHEETS, 1)}
    return classroom({"quizzes": {"cells": {"questions": questions, "responses": responses}}}, "items", "cells")


def test_items_facility(report):
    assert [report.row(f"q{n}")[0] for n in range(1, 5)] == ["1.00", "0.67", "0.33", "0.50"]


def test_items_discrimination_compares_top_and_bottom_thirds(report):
    assert report.row("q3")[1] == "1.00"


def test_items_everyone_right_does_not_discriminate(report):
    assert report.row("q1")[1] == "0.00"


def test_items_flags_an_easy_question(report):
    assert report.row("q1")[2] == "easy"


def test_items_flags_a_suspect_key(report):
    assert report.row("q4")[1:] == ["-1.00", "check-key"]


def test_items_sound_question(report):
    assert report.row("q2")[2] == "ok"


def test_items_reliability(report):
    assert report.row("alpha") == ["0.22"]
