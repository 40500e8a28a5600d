from datetime import datetime, timedelta

from markbook import Category, LetterScale, curve, make_question
from markbook.deadlines import weekday_time
from markbook.rubrics import Criterion, Rubric
from markbook.weights import Score, standing


def test_a_whole_week_has_five_working_days():
    start = datetime(2025, 1, 8, 13)
    assert weekday_time(start, start + timedelta(weeks=1)) == timedelta(days=5)


def test_dropped_work_is_reported():
    scores = [Score("a", "labs", 2, 10), Score("b", "labs", 9, 10)]
    assert standing([Category("labs", 1, drop=1)], scores).dropped == {"a"}


def test_a_class_of_zeros_is_not_curved():
    assert curve({"s1": 0}, "top") == {"s1": 0}


def test_custom_scale():
    scale = LetterScale({"Distinction": 70, "Pass": 40}, failing="Refer", signs=False)
    assert [scale.letter(p) for p in (70, 69, 39)] == ["Distinction", "Pass", "Refer"]


def test_division_by_zero_is_just_wrong():
    assert make_question("number", id="q", points=1, answer=1).mark("1/0") == 0


def test_rubric_levels_are_evenly_spaced():
    assert Rubric(Criterion("Style", 4, ("poor", "fair", "good"))).score([1]) == 2
